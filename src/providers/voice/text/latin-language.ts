import { soundsOf } from "./english/lexicon.ts";

/** A language's commonest words, and the spellings that few others have. */
const SIGNS: Record<string, [words: string, spelling?: RegExp]> = {
  en: [
    `the a an and of to in is are you your we our it this that with for on at from by welcome hello thanks
    what how why was were have has will can not just more all new get now they my`,
  ],
  es: [
    `el la los las un una y de del que es en con para por su sus tu nuestro nuestra más hola bienvenidos gracias
    al lo se sin muy hoy ahora todo todos cada como cómo qué está este esta nuevo pero buenos días`,
    /[ñ¿¡]|ción$/,
  ],
  fr: [
    `le la les un une et de des du que est dans avec pour vous nous votre notre sur à bonjour bienvenue merci
    au aux ce cette vos nos qui pas ne en tout tous très sont sans voici`,
    /[œûîë]|è.e|ée|eaux?$|[^aeiou]{2}ez$/,
  ],
  de: [
    `der die das ein eine und ist mit für von zu sie wir ihr unser unserem nicht auf hallo willkommen danke
    den dem im ich du dein deine ihre sich auch wie jetzt heute mehr sind oder guten`,
    /[ßäöü]|ungen$|keit$/,
  ],
  it: [
    `il la gli le un una e di che è con per del della nostro non più ciao benvenuti grazie
    al alla nel da lo si tuo tua sono questo questa ogni oggi tutti tutto anche buongiorno`,
    /[òìù]$|tà$|zion[ei]$/,
  ],
  pt: [
    `o os um uma e de do da que é em com para por ao você nosso nossa não mais olá obrigado
    dos das na seu sua se sem muito hoje agora todo todos cada como está este esta novo bom bem`,
    /[ãõ]/,
  ],
  nl: [
    "de het een en van is met voor je wij ons onze niet op bij hallo welkom bedankt dit dat ook naar",
    /ijk|ijn/,
  ],
  vi: ["xin chào và của là bạn với không các cho một này", /[ơưđ\u1ea0-\u1ef9]/],
  tr: ["ve bir bu için ile çok daha merhaba hoş geldiniz yeni", /[ğış]/],
  pl: ["się nie na jest że jak dla oraz witamy witaj naszym nasz dzień", /[łąężźśń]/],
  cs: ["je se na že jak pro vítejte náš dobrý ahoj", /[řěů]/],
  ro: ["și în este pentru cu la nostru bun bună venit", /[șț]/],
  hu: ["az és egy hogy nem van üdvözöljük", /[őű]/],
  sv: ["och att det är en ett för på med till vår inte välkommen hej tack", /å/],
  da: ["og at det er en et på med til vores ikke velkommen hej tak", /[æø]/],
  fi: ["ja on ei että tämä meidän kanssa tervetuloa kiitos", /ää|ssä$|llä$/],
  id: ["dan yang di ini itu untuk dengan dari kami anda tidak selamat datang terima kasih"],
};
/** Enough to judge by. */
const MOST_WORDS = 400;

/** The language of a text in Latin letters. It is the `usual` one unless there is good reason. */
export function judgeLatin(text: string, usual?: string): { code: string; isUnsure?: true } {
  // Names say nothing of the language: "Los Angeles", "São Paulo".
  const prose = text.replace(/(?<=\p{Ll},? )\p{Lu}\p{Ll}+|(?<!\p{L})\p{Lu}\p{Ll}+(?= \p{Lu})/gu, (name) =>
    /^(?:The|And|Of|To|For|With|Your|Our|Is)$/.test(name) ? name : "X",
  );
  const words = [
    ...new Set(
      prose
        .replace(/\.[a-z]{2,}/g, "")
        .toLowerCase()
        .match(/[¿¡]|\p{sc=Latin}+/gu),
    ),
  ].slice(0, MOST_WORDS);
  const signsOf = (code: string): number => {
    const [common = "", spelling] = SIGNS[code] ?? [];
    const listed = common.split(/\s+/);
    return words.filter((word) => listed.includes(word) || (spelling?.test(word) && !isEnglish(word))).length;
  };
  const english = signsOf("en");
  const rival = Object.keys(SIGNS).reduce((a, b) => (signsOf(b) > signsOf(a) ? b : a));
  const signs = signsOf(rival);

  if (usual) {
    // Without a list for the usual language, it cannot be told from its neighbours.
    const canTell = rival === "en" || usual in SIGNS;
    return { code: canTell && signs >= signsOf(usual) + 2 ? rival : usual };
  }
  if (english >= 3 && rival === "en") return { code: "en" };
  const long = words.filter((word) => word.length > 2);
  const strange = long.filter((word) => !isEnglish(word)).length;
  // English borrows so many words that two signs count only with a word that it lacks, or with little else.
  if (rival !== "en" && signs >= (strange > 0 || words.length < 4 ? 2 : 4)) return { code: rival };
  const isStrange = strange + signs - english >= 2 && strange * 2 > long.length && strange > 2 * english;
  if (isStrange) return { code: rival, isUnsure: true };
  // A lone "Hola." is too little to change the narrator for, and enough to say so.
  const isBorrowed = english === 0 && signs >= long.length && long.some((word) => word.length > 3);
  return isBorrowed ? { code: "en", isUnsure: true } : { code: "en" };
}

function isEnglish(word: string): boolean {
  return soundsOf(word.normalize("NFD").replace(/\u0301/g, ""), false, "words") !== undefined;
}
