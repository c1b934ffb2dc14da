import { hasCode, MediaError, usageError } from "../errors.ts";
import { publicForm } from "./public-form.ts";

const TRY_LATER = "Try again later.";

export function localOnlyRefusal(): MediaError {
  return usageError(
    "local_only",
    "a download needs the network, which --local-only forbids",
    "Run it without --local-only and MEDIA_USE_LOCAL_ONLY, or pass a local file to --from.",
  );
}

export function silence(host: string): MediaError {
  return new MediaError(
    "offline",
    `no answer from ${host}`,
    "Check the network. On a very slow one, set MEDIA_USE_CONNECT_TIMEOUT=10.",
  );
}

export function unreachable(host: string, cause: unknown): MediaError {
  const why = hasCode(cause, "ENOTFOUND", "EAI_AGAIN") ? "its name does not resolve" : codeOf(cause);
  return new MediaError("offline", `cannot reach ${host} (${why})`, "Check the network.", { cause });
}

export function untrusted(host: string, cause: unknown): MediaError {
  return new MediaError(
    "tls_failed",
    `no secure connection to ${host} (${codeOf(cause)})`,
    "If your network signs its own certificates, name its authority's file in NODE_EXTRA_CA_CERTS.",
    { cause },
  );
}

export function proxyRefusal(proxy: URL, status: number | undefined): MediaError {
  return new MediaError(
    "proxy_failed",
    `the proxy ${proxy.host} answered HTTP ${status}`,
    "Check HTTPS_PROXY and HTTP_PROXY, with their user and password, or list the host in NO_PROXY.",
  );
}

export function stalled(host: string): MediaError {
  return new MediaError("timeout", `timed out waiting for ${host}`, TRY_LATER);
}

export function cutOff(url: URL, cause?: unknown): MediaError {
  return new MediaError("download_failed", `the reply from ${shown(url)} was cut off`, TRY_LATER, { cause });
}

export function tooLarge(url: URL, maxBytes: number): MediaError {
  return new MediaError(
    "limit_exceeded",
    `${shown(url)} is larger than the limit of ${maxBytes / 2 ** 20} MiB`,
    "Save the file yourself and pass it to --from: local files have no limit.",
  );
}

export function refusedByServer(url: URL, status: number): MediaError {
  return new MediaError(
    "download_failed",
    `HTTP ${status} from ${shown(url)}`,
    status === 429 || status >= 500 ? TRY_LATER : "Check that the link is right, public and not expired.",
  );
}

export function shown(url: URL): string {
  const text = publicForm(url.href);
  return text.length > 200 ? `${text.slice(0, 199)}…` : text;
}

/** Only the code: a runtime's message may quote the whole URL. */
function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "connection failed";
}
