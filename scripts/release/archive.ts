import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { create as createTar } from "tar";
import { buildBinary, REPOSITORY } from "../build/compile.ts";
import { NOTICES_FILE, notices } from "../build/notices.ts";
import { archiveName, binaryName, folderName, type Platform } from "./platforms.ts";

/** Builds a platform's binary, writes its archive into `outFolder`, and gives the archive's SHA-256. */
export async function writeArchive(platform: Platform, outFolder: string): Promise<string> {
  const stage = mkdtempSync(join(tmpdir(), "media-use-release-"));
  const archive = join(outFolder, archiveName(platform));
  try {
    const plugins = readdirSync(join(REPOSITORY, "plugins")).map((name) => `plugins/${name}`);
    const names = [binaryName(platform), "LICENSE", NOTICES_FILE, ...plugins];
    const bundled = await buildBinary(join(stage, binaryName(platform)), `bun-${platform}`);
    copyFileSync(join(REPOSITORY, "LICENSE"), join(stage, "LICENSE"));
    cpSync(join(REPOSITORY, "plugins"), join(stage, "plugins"), { recursive: true });
    writeFileSync(join(stage, NOTICES_FILE), notices(bundled, { withRuntime: true }));
    for (const name of names) chmodSync(join(stage, name), name === binaryName(platform) ? 0o755 : 0o644);

    if (archive.endsWith(".zip")) {
      const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(stage, name))]));
      writeFileSync(archive, zipSync({ [folderName(platform)]: files }));
    } else {
      // `portable` leaves out the builder's user name and ids.
      const options = { file: archive, cwd: stage, prefix: folderName(platform), gzip: true, portable: true };
      await createTar(options, names);
    }
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
  return Bun.CryptoHasher.hash("sha256", readFileSync(archive), "hex");
}
