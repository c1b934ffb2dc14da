#!/usr/bin/env bash
# Installs what `npm test` uses, and any more Debian packages that are named, if they are missing.
set -euo pipefail

# An S3 server for the tests of the team's store, and rclone for its benchmark. Debian has no SeaweedFS.
s3_tools=${XDG_CACHE_HOME:-$HOME/.cache}/media-use-test/s3
if [[ ! -x $s3_tools/bin/weed ]] && ! command -v weed >/dev/null; then
  micromamba create --quiet --yes --prefix "$s3_tools" --channel conda-forge seaweedfs rclone ||
    echo "SeaweedFS was not installed, so the S3 tests will be skipped. It needs micromamba." >&2
fi

packages=(chromium espeak-ng ffmpeg flite git mount openssl util-linux "$@")
if ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian. Make sure that you have: ${packages[*]}" >&2
  exit 0
fi

missing=()
for package in "${packages[@]}"; do
  status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
  [[ $status == installed ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
