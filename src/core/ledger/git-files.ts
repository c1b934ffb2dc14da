import { join } from "node:path";
import { createFile } from "../fs/write.ts";

const GIT_FILES = {
  ".gitattributes": `# Both sides' lines are kept. After a merge, run: media-use verify --fix
manifest.jsonl merge=union
index.md merge=union
# Frozen files are checked by hash, so git must not change their line endings or merge their text.
audio/** -text -merge
images/** -text -merge
luts/** -text -merge
video/** -text -merge
`,
  ".gitignore": `*.lock
*.lock.break*
*.tmp
/trash/
/gallery.html
`,
};

/** Folders that hold their own `.gitattributes`, since that of an existing project does not list them. */
const LATER_FOLDERS = [".media/fonts"];

/** For a folder of frozen files, which exists. */
export function coverFolder(project: string, folder: string): void {
  if (LATER_FOLDERS.includes(folder))
    createFile(join(project, folder, ".gitattributes"), "*_[0-9][0-9][0-9]*.* -text -merge\n", {
      tempFolder: join(project, ".media"),
    });
}

/** Makes `.media` safe to commit and merge. A file that is there already is the user's, and stays. */
export function writeGitFiles(mediaFolder: string): void {
  for (const [name, content] of Object.entries(GIT_FILES)) createFile(join(mediaFolder, name), content);
}
