import { projectFolder } from "../../core/request.ts";
import { parseStated } from "../../core/request-fields.ts";
import { CANDIDATES_PER_SCOPE, type Candidate, listCandidates } from "../../core/resolve/candidates.ts";
import { shellWord } from "../../core/shell-word.ts";
import { SHORT_SHA_LENGTH } from "../../core/store/home-files.ts";
import { requestFlags } from "../request-flags.ts";
import { defineVerb, plural, type Reply } from "../verb.ts";

export const candidates = defineVerb({
  description: "List known assets that might be reused",
  args: requestFlags("type", "intent", "entity", "project", "local-only"),
  examples: ['media-use candidates --type bgm --intent "calm piano"'],
  run: ({ type, intent, entity, project }) => candidatesReply({ type, intent, entity, project }),
});

export function candidatesReply(input: unknown): Reply {
  const { type, intent, entity = "", project: folder } = parseStated(input);
  const list = listCandidates({ type, intent: intent?.trim() || entity, project: projectFolder(folder) });
  const json = { ok: true, ...list };
  if (list.candidates.length === 0)
    return { json, lines: ["no reuse candidates found (project or global cache)"] };
  const { project, global } = list.total;
  const more = `  (showing top ${CANDIDATES_PER_SCOPE} per scope; ${project} project / ${global} global total — refine --intent to narrow)`;
  return {
    json,
    lines: [
      `${plural(list.candidates.length, "reuse candidate")}:`,
      "",
      ...list.candidates.flatMap(linesOf),
      ...(list.truncated ? ["", more] : []),
    ],
  };
}

function linesOf({
  scope,
  description,
  duration,
  width,
  height,
  provider,
  sha,
  entity,
  path,
  id,
}: Candidate): string[] {
  const notes = [
    duration !== null && `${duration}s`,
    width && height && `${width}x${height}`,
    provider,
  ].filter(Boolean);
  const reuse = `--reuse ${sha?.slice(0, SHORT_SHA_LENGTH)}${entity ? ` --entity ${shellWord(entity)}` : ""}`;
  return [
    `  [${scope}] ${description}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`,
    `          ${sha ? reuse : (path ?? `manifest:${id}`)}`,
  ];
}
