import manifest from "../../package.json" with { type: "json" };
import { archiveName, type Platform } from "./platforms.ts";

export interface Release {
  /** The folder that the archives will be served from, with no slash at its end. */
  url: string;
  homepage: string;
  checksums: ReadonlyMap<Platform, string>;
}

/** The text of `Formula/media-use.rb` for a Homebrew tap. Homebrew on Linux uses glibc. */
export function formula({ url, homepage, checksums }: Release): string {
  const download = (block: "on_arm" | "on_intel", platform: Platform): string => {
    const checksum = checksums.get(platform);
    if (!checksum) throw new Error(`there is no checksum for ${platform}`);
    return `${block} do
      url ${rubyString(`${url}/${archiveName(platform)}`)}
      sha256 "${checksum}"
    end`;
  };
  // `brew audit` refuses a version that Homebrew can scan from the URL. Elsewhere it may take the "64" of "arm64".
  const [, scanned] = /github\.com\/.+\/releases\/download\/v?(\d+(?:\.\d+)+)$/.exec(url) ?? [];
  const version = scanned === manifest.version ? "" : `  version "${manifest.version}"\n`;
  return `class MediaUse < Formula
  desc "Resolve media needs to local files for agents that author HTML video"
  homepage ${rubyString(homepage)}
${version}  license "${manifest.license}"

  on_macos do
    ${download("on_arm", "darwin-arm64")}
    ${download("on_intel", "darwin-x64")}
  end

  on_linux do
    ${download("on_arm", "linux-arm64")}
    ${download("on_intel", "linux-x64")}
  end

  def install
    bin.install "media-use"
    doc.install "THIRD-PARTY-NOTICES.md"
    pkgshare.install "plugins"
  end

  test do
    # Homebrew makes testpath the home folder, which is no project.
    sound = JSON.parse(shell_output("#{bin}/media-use resolve -p video -t sfx -i whoosh --local-only --json"))
    assert_equal "sfx_001", sound["id"]
    assert_equal sound["sha256"], (testpath/"video"/sound["path"]).sha256
    assert_match "sfx_001", (testpath/"video/.media/manifest.jsonl").read
  end
end
`;
}

/** In Ruby's double quotes, `#` can start code. */
function rubyString(text: string): string {
  return JSON.stringify(text).replace(/#(?=[{$@])/g, "\\#");
}
