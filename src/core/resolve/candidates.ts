import { recordedPath } from "../fs/project-paths.ts";
import { Ledger } from "../ledger/ledger.ts";
import { type AssetRecord, entityOf, promptOf, textOf } from "../ledger/record.ts";
import { rulesOf, typeAnswers } from "../media-types.ts";
import { notice } from "../notice.ts";
import { shellWord } from "../shell-word.ts";
import { mapCacheRows } from "../store/home-ledger.ts";
import type { StoredRecord } from "../store/store.ts";
import { meaningfulWords, wordCounter } from "../words.ts";
import type { Job } from "./job.ts";

export const CANDIDATES_PER_SCOPE = 8;

export interface Candidate {
  id: string;
  type: string;
  scope: "project" | "global";
  description: string;
  prompt: string | null;
  provider: string | null;
  duration: number | null;
  width: number | null;
  height: number | null;
  /** For `--reuse`; global rows only. */
  sha: string | null;
  path: string | null;
  /** How many meaningful words it shares with the intent. */
  score: number;
  entity: string | null;
}

export interface CandidateList {
  candidates: Candidate[];
  truncated: boolean;
  total: { project: number; global: number };
  similar: number;
}

/** Known assets of the request's type, for an agent to judge. Overlap orders them but leaves none out. */
export function listCandidates(request: { type: string; intent: string; project: string }): CandidateList {
  const scoreOf = overlapWith(request.intent);
  const project = ranked(
    Ledger.read(request.project)
      .live()
      .filter((record) => typeAnswers(record.type, request.type))
      .map((record) => candidateOf(record, "project", scoreOf(record))),
  );
  const rows = mapCacheRows((row) =>
    isOffered(row, request.type) ? candidateOf(row, "global", scoreOf(row)) : undefined,
  );
  // The same bytes may be known under several prompts. The best-fitting row stands for them all.
  const seen = new Set<string | null>();
  const global = ranked(rows).filter(({ sha, entity }) => {
    const key = entity ? `${sha} ${entity}` : sha;
    return !seen.has(key) && seen.add(key);
  });
  const shown: Candidate[] = [];
  for (const candidate of project) {
    if (shown.length === CANDIDATES_PER_SCOPE) break;
    if (!candidate.path || recordedPath(request.project, candidate.path)) shown.push(candidate);
  }
  return {
    candidates: [...shown, ...global.slice(0, CANDIDATES_PER_SCOPE)],
    truncated: Math.max(project.length, global.length) > CANDIDATES_PER_SCOPE,
    total: { project: project.length, global: global.length },
    similar: project.concat(global).filter(({ score }) => score > 0).length,
  };
}

/** Before a fresh fetch: says that something known may do. */
export async function hintAtSimilar({ request, key, ledger, stores }: Job): Promise<void> {
  const [home] = await stores();
  const scoreOf = overlapWith(request.intent);
  const inProject = ledger
    .live()
    .filter((record) => typeAnswers(record.type, request.type) && scoreOf(record) > 0);
  const inCache = (await home.find(key)).filter((row) => isOffered(row, request.type) && scoreOf(row) > 0);
  const similar = new Set([
    ...inProject.map(({ id, sha256 }) => sha256 ?? id),
    ...inCache.map(({ sha }) => sha),
  ]).size;
  if (similar === 0) return;
  const intent = request.intent.length <= 80 ? ` --intent ${shellWord(request.intent)}` : "";
  const count =
    similar === 1
      ? "1 similar cached asset already exists"
      : `${similar} similar cached assets already exist`;
  notice(`${count} — to review, run: media-use resolve --candidates --type ${request.type}${intent}`);
}

function isOffered(row: StoredRecord, type: string): boolean {
  return !rulesOf(type).projectOnly && typeAnswers(row.type, type);
}

/** Most shared words first, and the newest first among equals. */
function ranked(candidates: Candidate[]): Candidate[] {
  return candidates.reverse().sort((a, b) => b.score - a.score);
}

/** Gives a function that counts the intent's meaningful words in a record. */
function overlapWith(intent: string): (record: AssetRecord) => number {
  const count = wordCounter([...meaningfulWords(intent)]);
  return (record) =>
    count(`${textOf(record.description) ?? ""} ${promptOf(record) ?? ""} ${entityOf(record) ?? ""}`);
}

function candidateOf(record: AssetRecord, scope: Candidate["scope"], score: number): Candidate {
  return {
    id: record.id,
    type: record.type,
    scope,
    description: textOf(record.description) ?? promptOf(record) ?? "",
    prompt: promptOf(record) ?? null,
    provider: textOf(record.provenance?.provider) ?? null,
    duration: record.duration ?? null,
    width: record.width ?? null,
    height: record.height ?? null,
    sha: scope === "global" ? (record as StoredRecord).sha : null,
    path: scope === "project" ? (record.path ?? null) : null,
    score,
    entity: entityOf(record) ?? null,
  };
}
