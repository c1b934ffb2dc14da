import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { AwsClient } from "aws4fetch";

/** Where scripts/install-test-tools.sh puts SeaweedFS and rclone. */
export function s3Tool(name: string): string | undefined {
  const installed = join(
    process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
    "media-use-test/s3/bin",
    name,
  );
  return existsSync(installed) ? installed : (Bun.which(name) ?? undefined);
}

const USERS = { writer: ["Admin", "Read", "Write", "List"], reader: ["Read", "List"] };
const SERVICES = ["master", "volume", "filer", "s3"];

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as { port: number }).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** SeaweedFS on loopback, with the bucket "team". It keeps its data over `kill` and `start`. */
export async function s3Server() {
  const folder = mkdtempSync(join(tmpdir(), "media-use-s3-"));
  const identities = Object.entries(USERS).map(([name, actions]) => ({
    name,
    actions,
    credentials: [{ accessKey: `${name}-key`, secretKey: `${name}-secret` }],
  }));
  writeFileSync(join(folder, "users.json"), JSON.stringify({ identities }));
  const ports = await freePorts(2 * SERVICES.length);
  const endpoint = `http://127.0.0.1:${ports[6]}`;
  const flags = [
    ...["server", "-s3", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", `-dir=${folder}`, "-s3.config=users.json"],
    ...["-master.telemetry=false", "-s3.port.iceberg=0", "-volume.max=100", "-master.volumeSizeLimitMB=1024"],
    "-volume.minFreeSpace=0",
    ...SERVICES.flatMap((name, at) => [
      `-${name}.port=${ports[2 * at]}`,
      `-${name}.port.grpc=${ports[2 * at + 1]}`,
    ]),
  ];
  const client = new AwsClient({
    accessKeyId: "writer-key",
    secretAccessKey: "writer-secret",
    service: "s3",
    retries: 0,
  });
  const call = (path: string, init?: RequestInit) => client.fetch(`${endpoint}/team${path}`, init);
  let child: ReturnType<typeof spawn>;

  async function start() {
    child = spawn(s3Tool("weed") ?? "weed", flags, { cwd: folder, stdio: "ignore" });
    for (let tries = 0; tries < 450; tries++) {
      await call("", { method: "PUT" }).catch(() => {});
      const probe = await call("/ready", { method: "PUT", body: "yes" }).catch(() => {});
      if (probe?.ok) return;
      await Bun.sleep(200);
    }
    throw new Error("SeaweedFS did not start");
  }
  async function kill() {
    if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL"))
      await once(child, "exit");
  }
  await start();
  return {
    endpoint,
    call,
    start,
    kill,
    stop: () => kill().then(() => rmSync(folder, { recursive: true })),
    /** The variables that name a store there. Without the last, the library would ask a cloud machine for keys. */
    env: (prefix: string, user = "writer") => ({
      MEDIA_USE_STORE: `s3://team/${prefix}`,
      AWS_ENDPOINT_URL: endpoint,
      AWS_ACCESS_KEY_ID: `${user}-key`,
      AWS_SECRET_ACCESS_KEY: `${user}-secret`,
      AWS_EC2_METADATA_DISABLED: "true",
    }),
    async names(prefix: string) {
      const page = await (await call(`?list-type=2&prefix=${encodeURIComponent(prefix)}/`)).text();
      return Array.from(page.matchAll(/<Key>([^<]*)</g), ([, key = ""]) => key.slice(prefix.length + 1));
    },
  };
}
