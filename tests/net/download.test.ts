import { beforeAll, describe, expect, test } from "bun:test";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { repository, scratchFolder } from "../support/sandbox.ts";
import { closeServersAfterAll, redirect, serve, serveProxy, status } from "../support/server.ts";

closeServersAfterAll();

const MIB = 2 ** 20;
const RUNTIMES = {
  bun: [process.execPath],
  node: [Bun.which("node")],
  deno: [join(repository, "node_modules/deno/deno"), "run", "--allow-all"],
};
const folder = scratchFolder();
const basic = (pair) => `Basic ${btoa(pair)}`;

/** Replies that no HTTP server library would send. */
const RAW = {
  "/short": "HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\nhalf",
  "/short-chunked": "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n",
  "/until-close": "HTTP/1.1 200 OK\r\n\r\nmedia",
  "/huge": `HTTP/1.1 200 OK\r\nContent-Length: ${256 * MIB + 1}\r\n\r\nx`,
  "/garbage": "this is not HTTP\r\n\r\n",
  "/accented": "HTTP/1.1 302 Found\r\nLocation: /path/é.mp3\r\nContent-Length: 0\r\n\r\n",
  "/path/%C3%A9.mp3": "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nmedia",
};

let flakyCalls = 0;

async function answer(url, request, response) {
  const [, route, count] = url.pathname.split("/");
  if (route === "file") return Buffer.from("media");
  if (route === "who") return Buffer.from(request.headers.authorization ?? "nobody");
  if (route === "headers") return Buffer.from(Object.keys(request.headers).sort().join());
  if (route === "header") return Buffer.from(request.headers[count] ?? "none");
  if (route === "range") {
    const from = Number(/\d+/.exec(request.headers.range ?? "0"));
    if (from >= 5) return status(416);
    const headers = { "content-range": `bytes ${count ?? from}-4/5`, "content-length": 5 - from };
    return status(from > 0 ? 206 : 200, headers, "media".slice(from));
  }
  if (route === "flaky") return ++flakyCalls % 2 ? status(502) : Buffer.from("media");
  if (route === "to") return redirect(url.searchParams.get("url"));
  if (route === "hops") return redirect(count > 1 ? `/hops/${count - 1}` : "/file");
  if (route === "status") return status(Number(count), {}, "words");
  if (route === "empty") return status(200);
  if (route === "gzip") return status(200, { "content-encoding": "gzip" }, gzipSync("media"));
  if (route === "gzip-short")
    return status(200, { "content-encoding": "gzip" }, gzipSync("media").subarray(0, 14));
  if (route === "stall") response.write("half");
  if (route === "slow") {
    for (const letter of "media") await Bun.sleep(100).then(() => response.write(letter));
    response.end();
  }
  if (route === "endless") {
    const block = Buffer.alloc(MIB);
    for (let sent = 0; sent < 260 && !response.destroyed; sent++)
      await new Promise((next) => response.write(block, next));
    response.end();
  }
}

let jobs = {};
let untouched = {};
let proxy = {};

beforeAll(async () => {
  const openssl = (words) => execFileSync("openssl", words.split(" "), { cwd: folder, stdio: "ignore" });
  const newCertificate = "req -x509 -newkey rsa:2048 -nodes -days 2";
  openssl(`${newCertificate} -keyout ca.key -out ca.pem -subj /CN=authority`);
  openssl(
    `${newCertificate} -keyout key.pem -out cert.pem -subj /CN=media.example -CA ca.pem -CAkey ca.key ` +
      "-addext subjectAltName=DNS:media.example,DNS:localhost -addext basicConstraints=CA:FALSE",
  );
  const tls = { key: readFileSync(join(folder, "key.pem")), cert: readFileSync(join(folder, "cert.pem")) };
  const [site, other, secure, closed] = [
    await serve(answer),
    await serve(answer),
    await serve(answer, { tls }),
    await serve(answer),
  ];
  untouched = await serve(answer);
  proxy = await serveProxy(answer, { tunnelPort: secure.port, authorization: basic("me:p@ss") });
  const secureProxy = await serveProxy(answer, { tunnelPort: secure.port, tls });
  const raw = createServer((socket) =>
    socket.on("error", () => {}).once("data", (head) => socket.end(RAW[String(head).split(" ")[1]])),
  );
  await once(raw.listen(0, "127.0.0.1").unref(), "listening");
  closed.close();

  const admitted = { MEDIA_USE_ALLOW_HOSTS: "127.0.0.1,localhost" };
  const at = (url, env) => ({ url, env: { ...admitted, ...env } });
  const impatient = { MEDIA_USE_STALL_TIMEOUT: "0.2" };
  const signedIn = site.url.replace("//", "//me:hunter2@");
  const proxied = proxy.url.replace("//", "//me:p%40ss@");
  const onlySite = { MEDIA_USE_ALLOW_HOSTS: `127.0.0.1:${site.port}` };
  jobs = {
    ...Object.fromEntries(
      Object.keys(RAW).map((path) => [path, at(`http://127.0.0.1:${raw.address().port}${path}`)]),
    ),
    ...Object.fromEntries(
      ["file", "empty", "gzip", "gzip-short", "endless", "slow", "hops/5", "hops/6", "status/206"].map(
        (path) => [path, at(`${site.url}/${path}`)],
      ),
    ),
    flaky: at(`${site.url}/flaky`),
    resumed: { ...at(`${site.url}/to?url=${other.url}/range`), from: 2 },
    notResumed: { ...at(`${site.url}/file`), from: 2 },
    pastTheEnd: { ...at(`${site.url}/range`), from: 9 },
    wrongRange: { ...at(`${site.url}/range/1`), from: 2 },
    ownCap: { ...at(`${site.url}/file`), maxBytes: 4 },
    keyAtHome: { ...at(`${site.url}/to?url=/header/x-key`), secret: "key" },
    keyAbroad: { ...at(`${site.url}/to?url=${other.url}/header/x-key`), secret: "key" },
    contact: at(`${site.url}/header/user-agent`, { MEDIA_USE_CONTACT: "zoë@example.com\r\nX: y" }),
    byName: at(`https://localhost:${secure.port}/file`),
    wrongCertificate: at(`${secure.url}/file`),
    nobodyListening: at(`${closed.url}/file`),
    silent: at(`${site.url}/silent`, impatient),
    stall: at(`${site.url}/stall`, impatient),
    forbidden: at(`${signedIn}/status/403?X-Amz-Signature=hunter2`),
    notAdmitted: { url: `${untouched.url}/file` },
    localOnly: { ...at(`${untouched.url}/file`), localOnly: true },
    toPrivate: at(`${site.url}/to?url=${untouched.url}/file`, onlySite),
    sameOrigin: at(`${signedIn}/to?url=${site.url}/who`),
    otherOrigin: at(`${signedIn}/to?url=${other.url}/who`),
    // These names never leave the proxy, which answers for all of them.
    toPlatform: at("http://media.example/to?url=http://youtu.be/file", { HTTP_PROXY: proxied }),
    plainProxy: at("http://media.example/file", { http_proxy: proxied }),
    tunnel: at("https://media.example/headers", { HTTPS_PROXY: proxied }),
    tunnelToWrongHost: at("https://other.example/file", { https_proxy: proxied }),
    secureProxy: at("https://media.example/file", { HTTPS_PROXY: `https://localhost:${secureProxy.port}` }),
    wrongPassword: at("https://media.example/file", {
      HTTPS_PROXY: proxy.url.replace("//", "//me:hunter2@"),
    }),
    privateByProxy: { url: `${untouched.url}/file`, env: { HTTP_PROXY: untouched.url } },
    exempt: at(`${site.url}/file`, { HTTP_PROXY: untouched.url, NO_PROXY: "127.0.0.1" }),
  };
  const built = await Bun.build({ entrypoints: [join(import.meta.dir, "downloader.ts")], target: "node" });
  await Bun.write(join(folder, "downloader.mjs"), built.outputs[0]);
});

describe.each(Object.keys(RUNTIMES))("a download under %s", (runtime) => {
  let got = {};
  beforeAll(async () => {
    const [program, ...flags] = RUNTIMES[runtime];
    const env = { NODE_EXTRA_CA_CERTS: join(folder, "ca.pem"), DENO_DIR: folder, DENO_NO_UPDATE_CHECK: "1" };
    const args = [...flags, join(folder, "downloader.mjs"), JSON.stringify(jobs)];
    got = JSON.parse((await promisify(execFile)(program, args, { env })).stdout);
  });
  const gives = (names, outcome) => {
    for (const name of names) expect({ name, ...got[name] }).toMatchObject({ name, ...outcome });
  };

  test("gives the whole body, plain, secure, compressed or slow", () => {
    gives(["file", "byName", "gzip", "slow", "/until-close"], { text: "media" });
  });

  test("fails on an empty, partial, cut-off or garbled reply", () => {
    gives(["empty", "status/206", "/short", "/short-chunked", "gzip-short", "/garbage"], {
      code: "download_failed",
    });
  });

  test("stops at 256 MiB, before the body when its length is stated", () => {
    gives(["/huge"], { code: "limit_exceeded", bytes: 0 });
    gives(["endless"], { code: "limit_exceeded", message: expect.stringContaining("256 MiB") });
    expect(got.endless.bytes).toBeWithin(250 * MIB, 256 * MIB + 1);
  });

  test("times out on a server that stalls before or during the body", () => {
    gives(["silent", "stall"], { code: "timeout" });
  });

  test("names a server that is not there, or is not who it claims to be", () => {
    gives(["nobodyListening"], { code: "offline", exitStatus: 1 });
    gives(["wrongCertificate", "tunnelToWrongHost"], { code: "tls_failed" });
  });

  test("follows five redirects and no more", () => {
    gives(["hops/5", "/accented"], { text: "media" });
    gives(["hops/6"], { code: "limit_exceeded" });
  });

  test("never contacts a refused host, directly, by a redirect or by a proxy", () => {
    gives(["notAdmitted", "toPrivate", "toPlatform", "privateByProxy"], {
      code: "url_refused",
      exitStatus: 2,
    });
    gives(["localOnly"], { code: "local_only" });
    expect(untouched.requests).toEqual([]);
    expect(proxy.requests.filter(({ target }) => target.startsWith("http://youtu.be"))).toEqual([]);
  });

  test("sends a URL's password to its own origin only", () => {
    gives(["sameOrigin"], { text: basic("me:hunter2") });
    gives(["otherOrigin"], { text: "nobody" });
  });

  test("sends a caller's headers to the first origin only", () => {
    gives(["keyAtHome"], { text: "key" });
    gives(["keyAbroad"], { text: "none" });
  });

  test("names the user's contact, as text", () => {
    gives(["contact"], { text: expect.stringMatching(/^media-use \(.*; zo%c3%ab@example.com%0d%0aX: y\)$/) });
  });

  test("asks once more after a bad gateway", () => {
    gives(["flaky"], { text: "media" });
  });

  test("resumes, across a redirect too, or says that it starts over", () => {
    gives(["resumed"], { text: "dia", position: { from: 2, total: 5 } });
    gives(["notResumed", "pastTheEnd"], { text: "media", position: { from: 0 } });
    gives(["wrongRange"], { code: "download_failed", bytes: 0 });
    gives(["ownCap"], { code: "limit_exceeded" });
  });

  test("goes through a proxy unless NO_PROXY exempts the host", () => {
    gives(["plainProxy", "secureProxy", "exempt"], { text: "media" });
    gives(["wrongPassword"], { code: "proxy_failed" });
  });

  test("keeps the proxy's password out of the tunnel", () => {
    gives(["tunnel"], { text: "accept,accept-encoding,connection,host,user-agent" });
  });

  test("puts no password or signature in an error", () => {
    gives(["forbidden"], { message: expect.stringContaining("HTTP 403") });
    expect(JSON.stringify(Object.values(got).filter(({ code }) => code))).not.toContain("hunter2");
  });
});
