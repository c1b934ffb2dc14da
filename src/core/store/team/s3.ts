import { open, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { AwsV4Signer } from "aws4fetch";
import { ofetch } from "ofetch";
import { hasCode, MediaError } from "../../errors.ts";
import { limiter } from "../../limiter.ts";
import { awsSettings } from "./aws-settings.ts";
import { type Bucket, collect, storeFailure } from "./bucket.ts";
import type { Deadline } from "./deadline.ts";

const MIB = 1024 * 1024;
/** S3 takes at most 10,000 parts, of 5 MiB or more. */
const PARTS = { bytes: 5 * MIB, most: 10_000, atOnce: 3 };
const CALLS_AT_ONCE = 16;
/** Up to here, a call takes as long as the way there and back. */
const SMALL_BODY = 64 * 1024;
const RETRIES = 2;
const RETRY_AFTER_MS = 100;
/** A page of a listing is far smaller. */
const LONGEST_REPLY = 4 * MIB;

interface Call {
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Uint8Array | string;
}

/**
 * An S3-compatible bucket. The endpoint is the user's own setting and is often private, so calls go past the
 * address guard, on the runtime's connections, which stay open from one call to the next.
 */
export async function s3Bucket(
  location: { bucket: string; prefix: string },
  deadline: Deadline,
): Promise<Bucket> {
  const { bucketUrl, region, credentials } = await deadline.wait(() => awsSettings(location.bucket));
  const [inTurn, withPart] = [limiter(CALLS_AT_ONCE), partReader()];
  const signingKeys = new Map<string, ArrayBuffer>();
  const lost = (error: unknown): unknown =>
    deadline.signal.reason ?? (error instanceof MediaError ? error : storeFailure("store_unreachable"));

  async function send(
    method: string,
    name: string | undefined,
    { query = {}, headers, body }: Call,
  ): Promise<Response> {
    const path =
      name === undefined ? "" : (location.prefix + name).split("/").map(encodeURIComponent).join("/");
    const search = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
    const url = `${bucketUrl}${path}${search.length > 0 ? `?${search.join("&")}` : ""}`;
    const signer = new AwsV4Signer({
      ...(await credentials()),
      method,
      url,
      headers,
      region,
      service: "s3",
      cache: signingKeys,
    });
    const options = { method, headers: (await signer.sign()).headers, body: body as BodyInit };
    // A redirect would carry the signature to another host.
    return ofetch.native(url, { ...options, redirect: "manual", signal: deadline.signal });
  }

  /** A reply that is a success, or has one of the `expected` statuses. */
  async function call(
    method: string,
    name: string | undefined,
    options: Call = {},
    expected?: number,
  ): Promise<Response> {
    const size = options.body?.length ?? 0;
    for (let retries = 0; ; retries++) {
      try {
        const response = await inTurn(() =>
          deadline.wait(() => send(method, name, options), size > SMALL_BODY ? () => size : undefined),
        );
        if (response.ok) return response;
        const [code] = valuesOf("Code", await textOf(response));
        if (response.status === expected && code !== "NoSuchBucket") return response;
        throw refusal(response.status, code, method);
      } catch (thrown) {
        const error = lost(thrown);
        if (retries === RETRIES || !hasCode(error, "store_error", "store_unreachable")) throw error;
        await deadline.wait(
          () => sleep(RETRY_AFTER_MS * 2 ** retries),
          () => 0,
        );
      }
    }
  }

  const chunksOf = (response: Response): AsyncIterable<Uint8Array> =>
    deadline.eachChunk(response.body ?? new Blob().stream(), lost);
  const textOf = async (response: Response): Promise<string> =>
    (await collect(chunksOf(response), LONGEST_REPLY))?.toString() ?? "";
  const replyTo = async (method: string, name: string | undefined, options: Call): Promise<string> =>
    textOf(await call(method, name, options));

  async function putInParts(name: string, file: string, size: number): Promise<void> {
    const partBytes = Math.max(PARTS.bytes, Math.ceil(size / PARTS.most));
    const [uploadId = ""] = valuesOf("UploadId", await replyTo("POST", name, { query: { uploads: "" } }));
    let failed: unknown;
    const sendPart = async (index: number, body: Uint8Array): Promise<string> => {
      if (failed) throw failed;
      const response = await call("PUT", name, { query: { partNumber: String(index + 1), uploadId }, body });
      await textOf(response);
      return `<Part><PartNumber>${index + 1}</PartNumber><ETag>${response.headers.get("etag")}</ETag></Part>`;
    };
    try {
      const count = Math.ceil(size / partBytes);
      const parts = await Promise.all(
        Array.from({ length: count }, (_, index) =>
          withPart(file, index * partBytes, partBytes, (body) => sendPart(index, body)),
        ),
      );
      const body = `<CompleteMultipartUpload>${parts.join("")}</CompleteMultipartUpload>`;
      const headers = { "content-type": "application/xml" };
      // S3 answers 200 at once, and reports a failure in the body.
      const [code] = valuesOf("Code", await replyTo("POST", name, { query: { uploadId }, headers, body }));
      if (code) throw refusal(500, code, "POST");
    } catch (error) {
      failed = error;
      // The parts are billed until the upload is given up.
      await call("DELETE", name, { query: { uploadId } }).catch(() => {});
      throw error;
    }
  }

  const putWhole = async (name: string, body: Uint8Array): Promise<void> => {
    await replyTo("PUT", name, { body });
  };
  return {
    async sizeOf(name) {
      const response = await call("HEAD", name, {}, 404);
      return response.ok ? Number(response.headers.get("content-length")) : undefined;
    },
    async read(name) {
      const response = await call("GET", name, {}, 404);
      return response.ok ? chunksOf(response) : undefined;
    },
    create: async (name, body) =>
      (await call("PUT", name, { body, headers: { "if-none-match": "*" } }, 412)).ok,
    async put(name, content) {
      if (!("file" in content)) return putWhole(name, content);
      const { file, size } = content;
      if (size > PARTS.bytes) return putInParts(name, file, size);
      return size > MIB
        ? withPart(file, 0, size, (body) => putWhole(name, body))
        : putWhole(name, await readFile(file));
    },
    async list(prefix) {
      const names: string[] = [];
      const query: Record<string, string> = { "list-type": "2", prefix: location.prefix + prefix };
      for (;;) {
        const page = await replyTo("GET", undefined, { query });
        names.push(...valuesOf("Key", page).map((key) => key.slice(location.prefix.length)));
        const [token] = valuesOf("NextContinuationToken", page);
        if (!token) return names;
        query["continuation-token"] = token;
      }
    },
  };
}

/** Gives a function that lends a stretch of a file. A few buffers go round, since the collector would lag far behind. */
function partReader(): <T>(
  file: string,
  start: number,
  length: number,
  use: (bytes: Uint8Array) => Promise<T>,
) => Promise<T> {
  const [inTurn, spare] = [limiter(PARTS.atOnce), [] as Buffer[]];
  return (file, start, length, use) =>
    inTurn(async () => {
      const reused = spare.pop();
      const buffer =
        reused && reused.length >= length ? reused : Buffer.allocUnsafe(Math.max(length, PARTS.bytes));
      const handle = await open(file);
      const { bytesRead } = await handle.read(buffer, 0, length, start).finally(() => handle.close());
      const result = await use(buffer.subarray(0, bytesRead));
      spare.push(buffer);
      return result;
    });
}

const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  "#39": "'",
  "#34": '"',
};

/** S3's replies are flat, and these few values need no XML parser. */
function valuesOf(element: string, xml: string): string[] {
  return Array.from(xml.matchAll(new RegExp(`<${element}>([^<]*)<`, "g")), ([, text = ""]) =>
    text.replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity),
  );
}

function refusal(status: number, statedCode: string | undefined, method: string): MediaError {
  const code = /^[A-Za-z]{1,40}$/.test(statedCode ?? "") ? (statedCode as string) : `HTTP ${status}`;
  if (code === "NoSuchBucket") return storeFailure("store_not_found");
  if (status === 507 || /Quota|Full/.test(code)) return storeFailure("store_full", code);
  if (status === 301 || status === 307 || /^AuthorizationHeaderMalformed|^IllegalLocation/.test(code))
    return storeFailure("store_wrong_region", code);
  // 409 is a conditional write that met another, and is to be tried again. AWS gives its time-out as a 400.
  if (status >= 500 || [408, 409, 429].includes(status) || code === "RequestTimeout")
    return storeFailure("store_error", code);
  const isDeniedWrite = !["GET", "HEAD"].includes(method) && /Denied|NotAllowed|^HTTP 40[35]/.test(code);
  return storeFailure(isDeniedWrite ? "store_read_only" : "store_refused", code);
}
