/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The size that a picture was frozen at. */
export function recordedSize({ width, height }: { width?: unknown; height?: unknown }): Size | undefined {
  return typeof width === "number" && typeof height === "number" ? { width, height } : undefined;
}

/** As `--size` takes it. */
export function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** The size of a picture in a catalogue, if it is stated and fills `asked` without being enlarged. */
export function sizeIfEnough(
  { width, height }: { width?: number | null; height?: number | null },
  asked: Size,
): Size | undefined {
  return width && height && width >= asked.width && height >= asked.height ? { width, height } : undefined;
}
