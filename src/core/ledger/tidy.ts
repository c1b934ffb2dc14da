import { isSystemError } from "../errors.ts";
import { breakStaleLocksIn } from "../fs/lock.ts";
import { ownPath } from "../fs/project-paths.ts";
import { abandonedIn, sweep } from "../fs/temp.ts";
import { globalWorkFolder } from "../home.ts";

/** Clears away what killed runs left in the project and the home. Every verb that writes starts with this. */
export async function tidy(project: string): Promise<void> {
  await asFarAsPossible(async () => {
    const folder = ownPath(project, ".media");
    if (abandonedIn(folder).length > 0) await (await import("./recover.ts")).recoverFromKills(project);
    breakStaleLocksIn(folder);
  });
  await tidyFolder(globalWorkFolder());
}

/** The same for a folder that has no ledger. */
export function tidyFolder(folder: string): Promise<void> {
  return asFarAsPossible(() => {
    sweep(folder);
    breakStaleLocksIn(folder);
  });
}

/** A hit needs no write, so a folder that the system will not let us tidy must not fail it. */
async function asFarAsPossible(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
  }
}
