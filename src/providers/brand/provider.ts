import { basename, isAbsolute, win32 } from "node:path";
import { findDesignFile } from "../../core/design-file.ts";
import { pathInProject } from "../../core/fs/project-paths.ts";
import { readText } from "../../core/fs/text.ts";
import { publicForm } from "../../core/net/public-form.ts";
import type { Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { summarise } from "./summary.ts";

export async function* offers({ project }: MediaRequest): Offers {
  const file = findDesignFile(project);
  const text = file === undefined ? "" : readText(file);
  if (file === undefined || text.trim() === "") {
    return {
      reason: file === undefined ? "no brand spec found" : `${basename(file)} is empty`,
      fix: "Add a frame.md or design.md, with the brand's colors, font and logo, to this project.",
    };
  }
  const { colors, font, fonts, logo } = summarise(text);
  yield {
    content: { file },
    source: "local",
    followsDesign: true,
    description: `Brand tokens from ${basename(file)}`,
    provenance: {
      file: basename(file),
      colors,
      font: font ?? null,
      fonts,
      logo: (logo && shareable(logo, project)) ?? null,
    },
  };
  return { reason: "a project has one design file" };
}

/** The ledger gets committed, so it takes no path of this machine and no signed URL. */
function shareable(logo: string, project: string): string | undefined {
  if (/^https?:\/\//i.test(logo)) return URL.canParse(logo) ? publicForm(logo) : undefined;
  if (!win32.isAbsolute(logo) && !/^(?:~|file:)/i.test(logo)) return logo;
  // Judged as text first: on Windows, merely looking at \\host\share signs in to that host.
  return isAbsolute(logo) && logo.startsWith(project) ? pathInProject(project, logo) : undefined;
}
