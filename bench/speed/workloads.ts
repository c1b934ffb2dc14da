import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promptFor, writeLedger, writeLongWav, writeOwnFiles, writeStoryboardBatch } from "./fixtures.ts";

export interface Place {
  root: string;
  project: string;
  home: string;
}

export interface Workload {
  name: string;
  /** By default `resolve`. */
  verb?: string;
  args: string[];
  /** In each pass. With 0, the warm-up is the only run. */
  runs: number;
  /** The original cannot do this, or takes minutes. */
  oursOnly?: true;
  /** Once, and before each run. Neither is timed. */
  prepare?(place: Place): void;
  reset?(place: Place): void;
}

const PROMO = join(import.meta.dir, "../../examples/promo");

const forget = (folder: string): void => rmSync(join(folder, ".media"), { recursive: true, force: true });

function startAfresh({ project, home }: Place): void {
  forget(project);
  forget(home);
}

/** For thousands of files: ext4 without a journal is slow to create files just after many were deleted. */
function setAside({ root, project, home }: Place): void {
  for (const folder of [project, home].map((each) => join(each, ".media")).filter(existsSync))
    renameSync(folder, join(mkdtempSync(join(root, "aside-")), ".media"));
}

function fresh(name: string, type: string, intent: string, more: Partial<Workload> = {}): Workload {
  return { name, args: ["--type", type, "--intent", intent], runs: 7, reset: startAfresh, ...more };
}

function freshBesideLargeCache(): Workload {
  const seededSizes = new Map<string, number>();
  return fresh("Fresh sound, 100,000 records in the global cache", "sfx", "whoosh", {
    runs: 1,
    prepare: ({ home }) => seededSizes.set(home, statSync(writeLedger(home, 100_000, "global")).size),
    reset({ project, home }) {
      forget(project);
      const cache = join(home, ".media");
      truncateSync(join(cache, "manifest.jsonl"), seededSizes.get(home));
      for (const name of readdirSync(cache))
        if (name.startsWith("mu-v1-")) rmSync(join(cache, name), { recursive: true });
    },
  });
}

function adopt(count: number): Workload {
  return {
    name: `Adopt ${count.toLocaleString("en")} files`,
    args: ["--adopt"],
    runs: 1,
    ...(count > 50 && { oursOnly: true }),
    prepare: ({ root, project }) => writeOwnFiles(root, project, count),
    reset: setAside,
  };
}

function candidates(count: number): Workload {
  return {
    name: `Candidates among ${count.toLocaleString("en")} records`,
    args: ["--candidates", "--type", "sfx", "--intent", "soft whoosh"],
    runs: 3,
    prepare: ({ home }) => writeLedger(home, count, "global"),
  };
}

function oneIntent(count: number): Workload {
  const requests = Array.from({ length: count }, (_, at) => ({
    type: "icon",
    intent: "rocket",
    color: `#${(at * 16_411).toString(16).padStart(6, "0")}`,
  }));
  return {
    name: `A batch of ${count.toLocaleString("en")} icons with one intent`,
    args: ["--batch", "../needs.json"],
    runs: 3,
    oursOnly: true,
    prepare: ({ root }) => writeFileSync(join(root, "needs.json"), JSON.stringify(requests)),
    reset: setAside,
  };
}

function repeatOfOwnFile(mebibytes: number): Workload {
  return {
    name: `Repeat resolve of a file of ${mebibytes.toLocaleString("en")} MiB in assets/`,
    args: ["--type", "bgm", "--intent", "kestrel"],
    runs: 5,
    oursOnly: true,
    prepare({ project }) {
      mkdirSync(join(project, "assets"));
      writeLongWav(join(project, "assets/kestrel.wav"), mebibytes);
      // The hash of a younger file is not remembered.
      Bun.sleepSync(2_100);
    },
  };
}

const SOUNDTRACK: Workload = {
  name: "The promo's soundtrack",
  verb: "audio",
  args: ["--request", join(PROMO, "audio_request.json"), "--html", "audio.html"],
  runs: 0,
  oursOnly: true,
};

export const WORKLOADS: Workload[] = [
  {
    name: "Repeat resolve, 100 records",
    args: ["--type", "sfx", "--intent", promptFor(50)],
    runs: 11,
    prepare: ({ project }) => writeLedger(project, 100, "project", 100),
  },
  fresh("Fresh bundled sound", "sfx", "whoosh"),
  freshBesideLargeCache(),
  fresh("Generate a LUT", "lut", "teal orange blockbuster", { runs: 3 }),
  adopt(50),
  {
    name: "Ingest 200 MiB",
    args: ["--type", "bgm", "--from", "../long.wav"],
    runs: 1,
    prepare: ({ root }) => writeLongWav(join(root, "long.wav"), 200),
    reset: startAfresh,
  },
  repeatOfOwnFile(1),
  repeatOfOwnFile(1024),
  oneIntent(100),
  oneIntent(1000),
  adopt(2000),
  candidates(10_000),
  candidates(100_000),
  fresh("Fresh icon", "icon", "an icon for security", { oursOnly: true }),
  fresh("Fresh logo", "logo", "GitHub logo", { oursOnly: true }),
  fresh("Fresh background", "image", "dark purple gradient", { oursOnly: true }),
  fresh("Fresh font", "font", "Inter", { oursOnly: true }),
  fresh("Fresh flag", "icon", "flag of Spain", { oursOnly: true }),
  fresh("Fresh world map", "image", "world map", { oursOnly: true }),
  fresh("Fresh map of Europe", "image", "map of Europe", { oursOnly: true }),
  {
    name: "60 s of music",
    args: ["--type", "bgm", "--intent", "upbeat product launch", "--duration", "60"],
    runs: 1,
    oursOnly: true,
    reset: startAfresh,
  },
  {
    name: "A batch of 30 sounds, icons and logos",
    args: ["--batch", "../needs.json"],
    runs: 3,
    oursOnly: true,
    prepare: ({ root }) => writeStoryboardBatch(join(root, "needs.json")),
    reset: startAfresh,
  },
  {
    name: "The promo's fonts and pictures",
    args: ["--batch", join(PROMO, "needs.jsonl")],
    runs: 1,
    oursOnly: true,
    reset: startAfresh,
  },
  // Without the voice's weights another engine would speak.
  ...(existsSync(join(process.env.MEDIA_USE_MODELS_DIR ?? "", "kokoro/model.onnx")) ? [SOUNDTRACK] : []),
];
