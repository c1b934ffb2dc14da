const MIB = 1024 * 1024;

/** Past these, the answer is a quick refusal that names the limit. */
export const LIMITS = {
  intentCharacters: 10_000,
  batchRequests: 1_000,
  downloadBytes: 256 * MIB,
  redirects: 5,
  /** SVG, Markdown and batch files. */
  textBytes: 16 * MIB,
  /** The renderer loads no larger 3D table. */
  cubeSize: 65,
  /** Several times what a cube of that size takes at full precision. */
  cubeBytes: 64 * MIB,
  /** A font file, or the stylesheet that holds a family. */
  fontBytes: 64 * MIB,
  /** From this size on, a hit does not hash a file that has plainly not changed. */
  rehashedBytes: 8 * MIB,
  musicSeconds: 600,
  /** Fitted sound, and a whole soundtrack. */
  soundSeconds: 3600,
} as const;

/** The pace of speech, as a multiple of a voice's own. */
export const SPEEDS = { slowest: 0.5, fastest: 2 } as const;
