// Microsoft Edge's voices for media-use, through the `edge-tts` command. It needs no key.
// Run `pipx install edge-tts`, and copy this file to ~/.media/providers/.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const VOICE = /^([a-z]{2,}-[A-Z]{2,})-\S+Neural$/;
/** The command's own default. */
const ENGLISH = "en-US-EmmaMultilingualNeural";
const CUE = /^(\d+:\d+:\d+,\d+) --> (\d+:\d+:\d+,\d+)\r?\n(.+)/gm;
/** It fails with a Python traceback, whose last line names the exception. */
const CAUSES = [
  [/ClientConnector|Timeout|Cannot connect/, "offline", "Check the network and try again."],
  [/\b403\b/, "forbidden", "Update edge-tts: the service turns old versions away."],
  [/\b429\b/, "rate_limited", "Try again in a minute."],
  [/NoAudioReceived/, "no_output", "Check that the voice exists, and speaks the script's language."],
];

const print = (value) => console.log(JSON.stringify(value));
const secondsOf = (time) =>
  time
    .replace(",", ".")
    .split(":")
    .reduce((sum, part) => sum * 60 + Number(part), 0);

function decline(declined, code, fix) {
  throw { declined, code, fix };
}

function edge(...args) {
  const { error, status, stdout, stderr } = spawnSync("edge-tts", args, {
    encoding: "utf8",
    windowsHide: true,
  });
  if (error) decline("edge-tts could not be started", "tool_failed", "Run `pipx install edge-tts`.");
  if (status === 0) return stdout;
  const cause = stderr.trim().split("\n").at(-1);
  const [, code = "tool_failed", fix] = CAUSES.find(([wording]) => wording.test(cause)) ?? [];
  // The address in a refusal holds a token.
  decline(`edge-tts failed: ${cause.replace(/,? url=.*/, "").slice(0, 200)}`, code, fix);
}

/** Version 7 prints a table, and version 6 a "Name:" line for each. */
function voices() {
  return edge("--list-voices")
    .split("\n")
    .flatMap((line) => {
      const [id = "", gender] = line
        .replace(/^Name:/, "")
        .trim()
        .split(/\s+/);
      return VOICE.test(id) ? { id, lang: VOICE.exec(id)[1], gender: gender?.toLowerCase() } : [];
    });
}

function chooseVoice({ "voice-id": named, project_voice = "", lang, had = [] }) {
  const [language, region] = (lang ?? "en").split("-");
  const speaks = (id) => id.startsWith(`${language}-`) || id.includes("Multilingual");
  if (named) {
    if (!VOICE.test(named)) decline(`no voice "${named}"`);
    return !lang || speaks(named) ? named : decline(`voice "${named}" does not speak ${lang}`);
  }
  if (VOICE.test(project_voice) && speaks(project_voice)) return project_voice;
  const isUnused = (id) => !had.some(({ voice }) => voice === id);
  const locale = `${language}-${region ?? new Intl.Locale(language).maximize().region}`;
  if (locale === "en-US" && isUnused(ENGLISH)) return ENGLISH;
  const speakers = voices().filter(({ id }) => id.startsWith(`${language}-`) && isUnused(id));
  return (
    (speakers.find((voice) => voice.lang === locale) ?? speakers[0])?.id ?? decline(`no voice for ${lang}`)
  );
}

function offer(request) {
  const { intent, speed = 1, duration, out_dir } = request;
  if (duration) decline("cannot be paced to a length", undefined, "Leave out --duration.");
  const voice = chooseVoice(request);
  const [script, file, subtitles] = ["script.txt", "speech.mp3", "speech.srt"].map((name) =>
    join(out_dir, name),
  );
  writeFileSync(script, intent);
  const rate = `${speed < 1 ? "-" : "+"}${Math.round(Math.abs(speed - 1) * 100)}%`;
  // With `=`, or a negative rate is read as a flag.
  edge(
    `--file=${script}`,
    `--voice=${voice}`,
    `--rate=${rate}`,
    `--write-media=${file}`,
    `--write-subtitles=${subtitles}`,
  );
  // The command asks the service for sentences, and has no flag for words.
  const cues = [...readFileSync(subtitles, "utf8").matchAll(CUE)];
  const sentences = cues.map(([, start, end, word]) => ({
    word,
    start: secondsOf(start),
    end: secondsOf(end),
  }));
  print({ file, description: intent, voice, sentences });
}

try {
  const honours = ["voice-id", "lang", "speed"];
  if (process.argv[2] === "offer") offer(JSON.parse(readFileSync(0, "utf8")));
  else if (process.argv[2] === "voices") for (const voice of voices()) print(voice);
  else print({ protocol: 1, types: ["voice"], reach: "network", after: "heygen.tts", honours, voices: true });
} catch (error) {
  if (!error.declined) throw error;
  print(error);
}
