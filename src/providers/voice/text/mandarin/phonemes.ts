import { customPinyin, pinyin } from "pinyin-pro";
import { englishPhonemes } from "../english/phonemes.ts";
import { table } from "../english/vocabulary.ts";
import type { Sounded } from "../script.ts";

/** Pinyin in the IPA that Kokoro 1.0 was trained on. The tone's arrow goes before a final `n` or `ŋ`. */
const INITIALS =
  table(`b=p, p=pʰ, m=m, f=f, d=t, t=tʰ, n=n, l=l, g=k, k=kʰ, h=x, j=ʨ, q=ʨʰ, x=ɕ, zh=ꭧ, ch=ꭧʰ, sh=ʂ,
  r=ɻ, z=ʦ, c=ʦʰ, s=s`);
const FINALS =
  table(`a=a, ai=ai, an=an, ang=aŋ, ao=au, e=ɤ, ê=ɛ, ei=ei, en=ən, eng=əŋ, er=ɚ, o|uo=wo, ong=ʊŋ, ou=ou,
  i=i, ia=ja, ian=jɛn, iang=jaŋ, iao=jau, ie=je, in=in, ing=iŋ, io=jɔ, iong=jʊŋ, iu|iou=jou, u=u, ua=wa, uai=wai,
  uan=wan, uang=waŋ, ui|uei=wei, un|uen=wən, ueng=wəŋ, ü=y, üe=ɥe, üan=ɥɛn, ün=yn, g=əŋ`);
const TONES = ["", "→", "↗", "↓", "↘"];
/** Model-written: words common in narration that pinyin-pro reads wrongly. */
const CORRECTIONS =
  table(`重置=chóng zhì, 重构=chóng gòu, 重命名=chóng mìng míng, 重做=chóng zuò, 命令行=mìng lìng háng,
  每行=měi háng, 种植=zhòng zhí, 教你=jiāo nǐ, 切换=qiē huàn,  倒计时=dào jì shí,
  文件夹=wén jiàn jiā, 时候=shí hou, 还给=huán gěi, 还书=huán shū, 还钱=huán qián, 船只=chuán zhī`);
const HAN = /\p{sc=Han}/u;
/** 一 keeps its first tone as a digit, a rank or part of a date. */
const ONE_AS_A_NUMBER =
  /(?<=[第零〇一二三四五六七八九十点])一(?![百千万亿点])|一(?=[零〇一二三四五六七八九十月号]|点[零一二三四五六七八九])/g;

let isCorrected = false;

/** The phonemes of one sentence's words, as `spellOutMandarin` wrote them. */
export function mandarinPhonemes(spoken: string[]): Sounded[] {
  if (!isCorrected) customPinyin(Object.fromEntries(CORRECTIONS));
  isCorrected = true;
  // The whole sentence is read at once, since a character's neighbours decide its reading.
  const words = spoken.map((word) => word.replace(/\P{sc=Han}+/gu, ","));
  const text = words.join("");
  const characters = [...text];
  const syllables = pinyin(text, { type: "array", toneType: "num" });
  for (const { index } of text.replace(/[\u{10000}-\u{10ffff}]/gu, "?").matchAll(ONE_AS_A_NUMBER))
    syllables[index] = "yi1";
  for (const [index, reading] of readingsByGrammar(words)) syllables[index] = reading;
  const queue = syllables.filter((_, at) => HAN.test(characters[at] ?? "")).values();

  return spoken.map((word) => {
    const parts = (word.match(/\p{sc=Han}+|\P{sc=Han}+/gu) ?? []).map((run): Sounded => {
      if (!HAN.test(run)) {
        const [english = { phonemes: "" }] = englishPhonemes([run], false);
        return /[a-z]/i.test(run) ? { ...english, phonemes: ` ${english.phonemes} ` } : english;
      }
      const sounds = withThirdTones(Array.from(run, () => queue.next().value ?? "")).map(asIpa);
      return { phonemes: sounds.join(""), unspoken: [...run].filter((_, at) => !sounds[at]).join("") };
    });
    const unspoken = parts.map((part) => part.unspoken ?? "").join("");
    return { phonemes: parts.map((part) => part.phonemes).join(""), ...(unspoken && { unspoken }) };
  });
}

/** 得, 地, 只 and 为 are read by their place in the sentence, which a list of words cannot give. */
function* readingsByGrammar(words: string[]): Generator<[at: number, syllable: string]> {
  let start = 0;
  for (const [at, word] of words.entries()) {
    const [previous = ",", next = ","] = [words[at - 1], words[at + 1]];
    const last = start + [...word].length - 1;
    const isInside = HAN.test(next.charAt(0)) && !(word.length === 1 && previous.endsWith(","));
    if (isInside && word === "得" && /[我你他她们就还都也总]$/.test(previous)) yield [last, "dei3"];
    else if (isInside && /(?<![获獲取赢贏难難心所不求夺博])得$/.test(word) && !/^[了到]/.test(next))
      yield [last, "de0"];
    const isAdverb =
      word === "地" ? previous.length > 1 : /^..+(?<![的在源据民产息集居])地$|^更好地$/.test(word);
    if (isInside && isAdverb) yield [last, "de0"];
    if (word.startsWith("只") && !/[一两三四五六七八九十百千万几每这那哪]$/.test(previous))
      yield [start, "zhi3"];
    // 价格为五元 is "the price is", and 为你 "for you".
    if (word === "为" && !previous.endsWith(",") && /^[零一二两三四五六七八九十百]/.test(next))
      yield [start, "wei2"];
    start = last + 1;
  }
}

/** Within a word, a third tone before another rises. Between words that depends on phrasing, left to the model. */
function withThirdTones(syllables: string[]): string[] {
  return syllables.map((each, at) => (syllables[at + 1]?.endsWith("3") ? each.replace("3", "2") : each));
}

function asIpa(syllable: string): string {
  const regular = syllable
    .replace(/^yu|(?<=^[jqx])u|v/, "ü")
    .replace(/^yi?/, "i")
    .replace(/^wu?/, "u");
  const [, initial = "", final = "", tone] = /^([zcs]h|[b-df-hj-np-tx-z]?)(\D*)(\d)$/.exec(regular) ?? [];
  const isBuzzed = final === "i" && /^[zcsr]/.test(initial);
  const rhyme = isBuzzed ? "ɨ" : final === "o" && !initial ? "ɔ" : FINALS.get(final || "en");
  if (!tone || !rhyme) return "";
  // 嗯, written `n` or `ng`, is said as `en`.
  const onset = final === "" || final === "g" ? "" : (INITIALS.get(initial) ?? "");
  return onset + rhyme.replace(/[nŋ]?$/, (coda) => (TONES[Number(tone)] ?? "") + coda);
}
