const ESCAPE =
  /(?:%[0-9a-f]{2}){1,256}|&#x([0-9a-f]{1,6});?|&#(\d{1,7});?|&([a-z]{2,8});|\\(?:u\{([0-9a-f]{1,6})\}|u([0-9a-f]{4})|x([0-9a-f]{2})|([0-9a-f]{2,6}) ?|(.))/gi;

// biome-ignore format: a table
const ENTITIES = new Map(Object.entries({
  amp: "&", quot: '"', apos: "'", lt: "<", gt: ">", nbsp: " ", sol: "/", bsol: "\\", period: ".", lowbar: "_",
  lpar: "(", rpar: ")", num: "#", percnt: "%", comma: ",", plus: "+", szlig: "ß", aelig: "æ", oslash: "ø",
  ndash: "–", mdash: "—", rsquo: "’",
}));
/** `&eacute;` is a letter and the name of an accent. */
// biome-ignore format: a table
const ACCENTS = new Map(Object.entries({
  grave: "\u0300", acute: "\u0301", circ: "\u0302", tilde: "\u0303", uml: "\u0308", ring: "\u030a", cedil: "\u0327",
}));

/** Takes away the differences that some file system ignores. */
export function fold(text: string): string {
  return text.normalize("NFC").toLowerCase().replaceAll("\\", "/");
}

/**
 * The text as it stands, and with one and two layers of URL, HTML, JSON, CSS or Markdown escapes undone.
 * Each counts, since `assets\new.mp3` and `100%25.png` may mean just what they say.
 */
export function spellingsOf(text: string): string[] {
  const once = unescaped(text);
  const twice = once === text ? text : unescaped(once);
  return [...new Set([text, once, twice])].map(fold);
}

function unescaped(text: string): string {
  // Most files have no escape, and this test is far quicker than the search for one.
  if (!/[%&\\]/.test(text)) return text;
  return text.replace(ESCAPE, (whole: string, ...groups: (string | undefined)[]): string => {
    const [entityHex, decimal, name, braced, unit, byte, cssHex, literal] = groups;
    if (whole.startsWith("%")) return Buffer.from(whole.replaceAll("%", ""), "hex").toString();
    if (name !== undefined) return entity(name.toLowerCase()) ?? whole;
    if (literal !== undefined) return "nrt".includes(literal) ? " " : literal;
    const code = Number(decimal ?? `0x${entityHex ?? braced ?? unit ?? byte ?? cssHex}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

function entity(name: string): string | undefined {
  const accent = ACCENTS.get(name.slice(1));
  return ENTITIES.get(name) ?? (accent && name.charAt(0) + accent);
}
