import type { AssetRecord } from "../../core/ledger/record.ts";
import { notice } from "../../core/notice.ts";
import { openScratch } from "../../core/resolve/offers.ts";
import type { Session } from "./assets.ts";
import { checkCues, placeCues } from "./cues.ts";
import { type Meta, type Part, type Shortfall, startsOf } from "./meta.ts";
import { musicSeconds, NO_MUSIC, score } from "./music.ts";
import type { AudioRequest } from "./request-file.ts";
import { checkVoices, speak } from "./voices.ts";

/** In seconds. */
const SAME_LENGTH = 0.05;

/** Checks the request, resolves its `parts`, and gives the meta file with the other parts as they were. */
export async function makeSoundtrack(
  request: AudioRequest,
  parts: readonly Part[],
  earlier: Meta,
  context: Pick<Session, "project" | "localOnly" | "signal">,
): Promise<Meta> {
  if (parts.includes("tts")) await checkVoices(request, context.project);
  if (parts.includes("sfx")) await checkCues(request);

  const unmet = earlier.unmet.filter(({ part }) => part && !parts.includes(part));
  const scratch = openScratch();
  const session: Session = {
    ...context,
    scratchFolder: scratch.folder,
    lacks(shortfall: Shortfall): void {
      const { id, wish, why } = shortfall;
      unmet.push(shortfall);
      notice(`not honoured: ${wish} (${id === undefined ? "" : `line ${id}: `}${why})`);
    },
    inherits(record: AssetRecord, part: Part, id?: string): void {
      for (const each of record.unmet ?? []) unmet.push({ part, id, ...each });
    },
  };
  try {
    for (const each of request.ignored) session.lacks(each);
    const meta = { tts_provider: null, voice_id: null, voice_credit: null, ...NO_MUSIC, ...earlier };
    if (parts.includes("tts")) Object.assign(meta, await speak(request, earlier, session));
    if (parts.includes("bgm")) Object.assign(meta, await score(request, meta.voices, session));
    if (parts.includes("sfx")) meta.sfx = await placeCues(request, meta.voices, session);
    warnOfStaleParts(request, parts, meta, earlier);
    const starts = startsOf(meta.voices);
    const voices = meta.voices.map((voice, at) => ({ ...voice, start_s: starts[at] }));
    return { ...meta, voices, total_duration_s: starts.at(-1), unmet };
  } finally {
    scratch.remove();
  }
}

/** After `--only tts`, the music and cues that are kept were timed to the lines as they were. */
function warnOfStaleParts(
  request: AudioRequest,
  parts: readonly Part[],
  { voices, bgm, sfx }: Meta,
  earlier: Meta,
): void {
  if (startsOf(voices).join() === startsOf(earlier.voices).join()) return;
  const musicFits = Math.abs((bgm?.duration_s ?? 0) - musicSeconds(request, voices)) <= SAME_LENGTH;
  const stale = [bgm && !musicFits && "bgm", sfx.length > 0 && "sfx"].filter(
    (part) => part && !parts.includes(part as Part),
  );
  if (stale.length === 0) return;
  notice(`the lines have changed in length; run \`media-use audio --only ${stale.join()}\` to follow them`);
}
