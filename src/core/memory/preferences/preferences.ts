import { basename, join } from "node:path";
import { usageError } from "../../errors.ts";
import { isObject, type JsonObject } from "../../fs/json-lines.ts";
import { ownFolder, ownPath } from "../../fs/project-paths.ts";
import { sweep } from "../../fs/temp.ts";
import { globalFolder } from "../../home.ts";
import { type Narrator, textOf } from "../../ledger/record.ts";
import { tidy } from "../../ledger/tidy.ts";
import {
  type ForgetPreferenceInput,
  type GetPreferencesInput,
  PREFERENCE_KEYS,
  type RecordPreferenceInput,
} from "../input.ts";
import { readObject, updateObject } from "../json-file.ts";
import { inPersonalTier, type Tier } from "../tiers.ts";
import { claimProjectName } from "./project-names.ts";

/** A value becomes a personal default once this many projects have confirmed it. */
const PROJECTS_TO_PROMOTE = 2;

export interface Preference {
  value: string;
  confirmed_in: string[];
  updated_at?: string;
  source: Tier;
}

export interface RecordedPreference {
  key: string;
  value: string;
  confirmed_in: string[];
  promoted: boolean;
}

export interface ForgottenPreference {
  key: string;
  source: Tier;
  /** False when that tier had no such preference. */
  forgotten: boolean;
}

/** Entries stay as they were read, so that what another tool or a person added survives a write. */
interface PreferencesFile extends JsonObject {
  preferences: JsonObject;
  /** Key → value → the projects that confirmed it. */
  sightings: JsonObject;
}

/** Both tiers as one. The project's answer wins. */
export async function getPreferences({ project }: GetPreferencesInput): Promise<Record<string, Preference>> {
  const own = entriesOf(projectFile(project), "project");
  const personal = await inPersonalTier("personal preferences were left out", () =>
    entriesOf(personalFile(), "user"),
  );
  return Object.fromEntries([...(personal ?? []), ...own]);
}

/** The language and voice that this project confirmed, or else adopted with a recipe. Never a personal default. */
export function narratorOf(project: string): Narrator {
  const { preferences, adopted } = read(projectFile(project));
  const settled = (key: keyof Narrator): string | undefined => {
    const entry = preferences[key];
    const value = textOf(isObject(entry) && entry.value) ?? textOf(isObject(adopted) && adopted[key]);
    return value?.trim() || undefined;
  };
  return { language: settled("language"), voice: settled("voice") };
}

/** Kept apart from the preferences, since nobody confirmed it here. It replaces that of an earlier recipe. */
export async function adoptNarrator(project: string, { language, voice }: Narrator): Promise<void> {
  const path = projectFile(project);
  if (!language && !voice && read(path).adopted === undefined) return;
  await updateObject(path, read, (file) => {
    file.adopted = { language, voice };
  });
}

export async function recordPreference(input: RecordPreferenceInput): Promise<RecordedPreference> {
  const { project, value } = input;
  const key = storedKey(input.key, input.workflow);
  const entry = (projects: string[]): JsonObject => ({
    value,
    confirmed_in: projects,
    updated_at: new Date().toISOString(),
  });
  const leftOut = "recorded for this project only";

  ownFolder(project, ".media");
  await tidy(project);
  const name = await inPersonalTier(leftOut, () => {
    sweep(globalFolder());
    return claimProjectName(project);
  });
  const confirmedIn = await updateObject(projectFile(project), read, ({ preferences }) => {
    const previous = preferences[key];
    const earlier = isObject(previous) && previous.value === value ? previous.confirmed_in : [];
    const projects = including(earlier, name ?? basename(project));
    preferences[key] = entry(projects);
    return projects;
  });
  const promoted =
    name !== undefined &&
    (await inPersonalTier(leftOut, () =>
      updateObject(personalFile(), read, ({ preferences, sightings }) => {
        const seen = isObject(sightings[key]) ? sightings[key] : {};
        const seenIn = including(seen[value], name);
        sightings[key] = { ...seen, [value]: seenIn };
        if (seenIn.length >= PROJECTS_TO_PROMOTE) preferences[key] = entry(seenIn);
        return seenIn.length >= PROJECTS_TO_PROMOTE;
      }),
    ));
  return { key, value, confirmed_in: confirmedIn, promoted: promoted === true };
}

export async function forgetPreference(input: ForgetPreferenceInput): Promise<ForgottenPreference> {
  const path = input.user ? personalFile() : projectFile(input.project);
  const source = input.user ? "user" : "project";
  const { preferences, sightings } = read(path);
  const isStored = (key: string): boolean => Object.hasOwn(preferences, key) || Object.hasOwn(sightings, key);
  // A key is also taken as `get` prints it, such as `style_preset.explainer`.
  const asPrinted = !input.workflow && (isStored(input.key) || input.key.startsWith("style_preset."));
  const key = asPrinted ? input.key : storedKey(input.key, input.workflow);
  if (!isStored(key)) return { key, source, forgotten: false };
  await updateObject(path, read, (file) => {
    delete file.preferences[key];
    // Left behind, the sightings would promote the value again at its next confirmation.
    delete file.sightings[key];
  });
  return { key, source, forgotten: true };
}

function storedKey(key: string, workflow: string | undefined): string {
  if (!PREFERENCE_KEYS.some((known) => known === key)) {
    throw usageError(
      "unknown_key",
      `unknown preference key: "${key}" (known: ${PREFERENCE_KEYS.join(", ")})`,
      "Pass one of them as --key.",
    );
  }
  if (key !== "style_preset") return key;
  if (workflow) return `${key}.${workflow}`;
  throw usageError(
    "missing_argument",
    "style_preset is stored per workflow",
    "Pass --workflow NAME as well.",
  );
}

function projectFile(project: string): string {
  return ownPath(project, ".media/preferences.json");
}

function personalFile(): string {
  return join(globalFolder(), "preferences.json");
}

function read(path: string): PreferencesFile {
  const file = readObject(path, "invalid_preferences", ["preferences", "sightings"]);
  return {
    version: 1,
    ...file,
    preferences: (file.preferences ?? {}) as JsonObject,
    sightings: (file.sightings ?? {}) as JsonObject,
  };
}

function entriesOf(path: string, source: Tier): [string, Preference][] {
  return Object.entries(read(path).preferences).flatMap(([key, entry]): [string, Preference][] => {
    if (!isObject(entry) || typeof entry.value !== "string" || entry.value === "") return [];
    return [[key, { ...entry, value: entry.value, confirmed_in: names(entry.confirmed_in), source }]];
  });
}

function names(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((name) => typeof name === "string") : [];
}

function including(list: unknown, name: string): string[] {
  return [...new Set([...names(list), name])];
}
