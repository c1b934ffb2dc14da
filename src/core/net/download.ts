import { MediaError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { localOnlyRefusal, refusedByServer, shown } from "./failures.ts";
import { httpClient, type Policy, statusOrThrow } from "./fetch.ts";
import { parseUrl } from "./guard.ts";

export interface DownloadOptions extends Partial<Policy> {
  signal?: AbortSignal;
  localOnly: boolean;
  /** Resumes at this byte, if the server can. */
  from?: number;
  /** Called before the first chunk, with where it really lies in the file, and the file's stated size. */
  onStart?(position: { from: number; total?: number }): void;
}

/**
 * The bytes at a public URL, as they arrive. It throws, perhaps after many chunks, unless the body is whole,
 * within the limit and not empty. Leaving the loop early closes the connection.
 */
export async function* download(address: string, options: DownloadOptions): AsyncIterable<Uint8Array> {
  const { signal, localOnly, from = 0, onStart, maxBytes = LIMITS.downloadBytes, ...policy } = options;
  if (localOnly) throw localOnlyRefusal();
  const url = parseUrl(address);
  const response = await httpClient({ ...policy, maxBytes })
    .raw(url.href, { signal, responseType: "stream", headers: from > 0 ? { range: `bytes=${from}-` } : {} })
    .catch(statusOrThrow);
  // What was saved is no beginning of this file.
  if (response === 416 && from > 0) return yield* download(address, { ...options, from: 0 });
  if (typeof response === "number") throw refusedByServer(url, response);
  const { status, headers, _data: body } = response;
  const isResumed = status === 206 && from > 0 && headers.get("content-range")?.startsWith(`bytes ${from}-`);
  let isEmpty = true;
  try {
    if (status > 204 && !isResumed) throw refusedByServer(url, status);
    const start = isResumed ? from : 0;
    const length = Number(headers.get("content-length"));
    onStart?.({ from: start, total: length > 0 ? start + length : undefined });
    for await (const chunk of body ?? []) {
      isEmpty = false;
      yield chunk;
    }
  } finally {
    if (isEmpty && !body?.locked) await body?.cancel().catch(() => {});
  }
  if (isEmpty)
    throw new MediaError(
      "download_failed",
      `empty response from ${shown(url)}`,
      "Check that the link is right.",
    );
}
