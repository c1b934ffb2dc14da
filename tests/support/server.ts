import { afterAll } from "bun:test";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";

/** Every variable that replaces a service's address. */
const SERVICES = [
  "OPENVERSE",
  "ICONIFY",
  "SVGL",
  "SIMPLE_ICONS",
  "GITHUB",
  "DUCKDUCKGO",
  "FONTSOURCE",
  "FONTSOURCE_CDN",
  "ELEVENLABS",
  "PEXELS",
];

const open = new Set();

/** Call once at the top of a test file that starts servers. */
export function closeServersAfterAll() {
  afterAll(() => {
    for (const close of open) close();
    open.clear();
  });
}

/**
 * A server on a free loopback port. `answer(url, request, response)` returns a Response, or bytes, or a value
 * to send as JSON; or it returns nothing, and writes to `response` itself or leaves the client waiting.
 */
export async function serve(answer, { tls } = {}) {
  const requests = [];
  const sockets = new Set();
  const server = (tls ? createSecureServer(tls) : createServer()).on("request", async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    requests.push({ url, target: request.url, headers: request.headers, at: Date.now() });
    const value = await answer(url, request, response);
    if (value === undefined) return;
    const reply = value instanceof Uint8Array ? new Response(value) : value;
    const sent = reply instanceof Response ? reply : Response.json(reply);
    const body = Buffer.from(await sent.arrayBuffer());
    response.writeHead(sent.status, { ...Object.fromEntries(sent.headers), "content-length": body.length });
    response.end(body);
  });
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  open.add(close);
  const url = `${tls ? "https" : "http"}://127.0.0.1:${port}`;
  return { url, port, requests, server, close, env: onlineAt(url) };
}

/** Turns the network on, with every service at `url`, each under its own folder: `/svgl`, `/simple-icons`. */
function onlineAt(url) {
  const folders = SERVICES.map((name) => [
    `MEDIA_USE_${name}_URL`,
    `${url}/${name.toLowerCase().replace("_", "-")}`,
  ]);
  return { MEDIA_USE_LOCAL_ONLY: "0", MEDIA_USE_ALLOW_HOSTS: "127.0.0.1", ...Object.fromEntries(folders) };
}

export const status = (code, headers = {}, body = "") => new Response(body, { status: code, headers });
export const redirect = (location) => status(302, { location });

/** A proxy that answers plain requests itself and leads every tunnel to `tunnelPort`, whatever it names. */
export async function serveProxy(answer, { tunnelPort, authorization, tls } = {}) {
  const admits = ({ headers }) => headers["proxy-authorization"] === authorization;
  const proxy = await serve((url, request) => (admits(request) ? answer(url, request) : status(407)), {
    tls,
  });
  proxy.server.on("connect", (request, client) => {
    proxy.requests.push({ target: request.url, headers: request.headers });
    if (!admits(request)) return client.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    const upstream = connect(tunnelPort, "127.0.0.1", () => {
      client.write("HTTP/1.1 200 Connection established\r\n\r\n");
      upstream.pipe(client).pipe(upstream);
    });
    upstream.on("error", () => client.destroy());
  });
  return proxy;
}
