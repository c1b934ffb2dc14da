# A stand-in for the little of Homebrew that the formula uses: it checks, unpacks, installs and tests.
# Usage: ruby homebrew.rb RELEASE_FOLDER macos|linux arm|intel [test]
require "digest"
require "fileutils"
require "json"
require "pathname"
require "tmpdir"

RELEASE, SYSTEM, CPU, ACTION = ARGV

class Pathname
  def sha256 = Digest::SHA256.file(self).hexdigest

  def install(file)
    mkpath
    FileUtils.cp_r(file, self, preserve: true)
  end
end

class Formula
  FACTS = {}

  class << self
    %i[desc homepage version license url sha256].each { |name| define_method(name) { |value| FACTS[name] = value } }
    %w[macos linux arm intel].each do |name|
      define_method("on_#{name}") { |&block| block.call if [SYSTEM, CPU].include?(name) }
    end

    def test(&block) = define_method(:test, &block)
  end

  def initialize(root) = @root = Pathname(root)
  def bin = @root/"bin"
  def doc = @root/"doc"
  def pkgshare = @root/"share"
  def testpath = (@root/"test").tap(&:mkpath)
  def shell_output(command) = IO.popen(command, &:read).tap { raise "#{command} failed" unless $?.success? }
  def assert_equal(wanted, found) = wanted == found || raise("#{found} is not #{wanted}")
  def assert_match(wanted, text) = text.include?(wanted) || raise("#{text} lacks #{wanted}")
end

load File.join(RELEASE, "media-use.rb")
archive = Pathname(RELEASE)/File.basename(Formula::FACTS.fetch(:url))
raise "wrong checksum for #{archive}" unless archive.sha256 == Formula::FACTS.fetch(:sha256)

if ACTION == "test"
  Dir.mktmpdir do |root|
    system("tar", "-xzf", archive.to_s, "-C", root, "--strip-components=1", exception: true)
    formula = MediaUse.new(root)
    Dir.chdir(root) { formula.install }
    ENV["HOME"] = formula.testpath.to_s
    Dir.chdir(formula.testpath) { formula.test }
  end
end
puts Formula::FACTS.to_json
