import { afterEach, describe, expect, test } from "bun:test";
import fc from "fast-check";
import { checkAddresses, checkIngestUrl, isPublicAddress } from "../../src/core/net/guard.ts";
import { proxyFor } from "../../src/core/net/proxy.ts";
import { publicForm } from "../../src/core/net/public-form.ts";

// Nothing here opens a socket or looks up a name.

const SEEDED = { seed: 20, numRuns: 500 };
const dotted = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255).join(".");
const refusalOf = (url) => {
  try {
    checkIngestUrl(url);
  } catch (error) {
    return error;
  }
};

afterEach(() => delete process.env.MEDIA_USE_ALLOW_HOSTS);

describe("the address guard", () => {
  const blocks = [
    [0x00000000, 8],
    [0x0a000000, 8],
    [0x64400000, 10],
    [0x7f000000, 8],
    [0xa9fe0000, 16],
    [0xac100000, 12],
    [0xc0000000, 24],
    [0xc0a80000, 16],
    [0xc6120000, 15],
    [0xe0000000, 3],
  ];
  const nonPublic = fc
    .constantFrom(...blocks)
    .chain(([start, bits]) => fc.integer({ min: start, max: start + 2 ** (32 - bits) - 1 }));

  test("refuses a non-public address however it is spelled", () => {
    fc.assert(
      fc.property(nonPublic, (number) => {
        const groups = `${(number >>> 16).toString(16)}:${(number & 0xffff).toString(16)}`;
        const hosts = [
          dotted(number),
          `${dotted(number)}.`,
          String(number),
          `0x${number.toString(16)}`,
          `0${number.toString(8)}`,
          `[::ffff:${dotted(number)}]`,
          `[::${groups}]`,
          `[64:ff9b::${groups}]`,
          `[2002:${groups}::1]`,
        ];
        for (const host of hosts) expect(refusalOf(`http://${host}/a.mp3`)?.code).toBe("url_refused");
      }),
      SEEDED,
    );
  });

  test.each([
    "::1",
    "::",
    "fe80::1",
    "fe80::1%eth0",
    "fd00:ec2::254",
    "ff02::1",
    "2001:db8::1",
    "168.63.129.16",
    "x",
  ])("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

  test.each(["172.40.0.1", "172.15.255.255", "100.128.0.1", "2606:4700::1111", "64:ff9b::808:808"])(
    "%s is public",
    (address) => expect(isPublicAddress(address)).toBe(true),
  );

  test.each([
    "localhost",
    "LOCALHOST.",
    "a.localhost",
    "nas.local",
    "nas.local..",
    "db.internal",
    "intranet",
  ])("refuses the local name %s as wrong usage, and says how to admit it", (host) => {
    const { exitStatus, fix } = refusalOf(`https://${host}/a.png`);
    expect(exitStatus).toBe(2);
    expect(fix).toContain("MEDIA_USE_ALLOW_HOSTS");
  });

  test("refuses a name when any one of its addresses is not public", () => {
    expect(() => checkAddresses("cdn.example", ["172.40.0.1", "10.0.0.1"])).toThrow("resolves to 10.0.0.1");
    expect(() => checkAddresses("cdn.example", ["172.40.0.1", "2606:4700::1111"])).not.toThrow();
  });

  test("admits exactly the hosts in MEDIA_USE_ALLOW_HOSTS, as people type them", () => {
    process.env.MEDIA_USE_ALLOW_HOSTS = " NAS.local , http://10.0.0.5:8080/,::1,youtube.com,";
    for (const host of ["nas.local", "nas.local.:81", "10.0.0.5:8080", "[::1]"]) {
      expect(refusalOf(`http://${host}/a.png`)).toBeUndefined();
    }
    for (const host of ["a.nas.local", "10.0.0.5", "10.0.0.50:8080", "youtube.com"]) {
      expect(refusalOf(`http://${host}/a.png`)?.code).toBe("url_refused");
    }
  });
});

describe("a --from URL", () => {
  test.each([
    "https://cdn.example/a.MP3?x=1#t=2",
    "http://netflix.com/a.cube",
    "https://x.com.example/a.opus",
  ])("%s is accepted", (url) => expect(checkIngestUrl(url).href).toBe(url));

  test.each([
    ["https://m.YouTube.com./a.mp4", "platform"],
    ["https://youtu.be/abc", "platform"],
    ["ftp://cdn.example/a.mp3", "http and https"],
    ["https://cdn.example/watch?file=a.mp3", "no media extension"],
    ["https://me:hunter2@/a.mp3?sig=hunter2", "not a valid URL"],
    ["https://me:hunter2@cdn.example/page?sig=hunter2", "no media extension"],
  ])("%s is refused by name, without its secrets", (url, cause) => {
    const { message, fix, exitStatus } = refusalOf(url);
    expect(message).toContain(cause);
    expect(message + fix).not.toContain("hunter2");
    expect(exitStatus).toBe(2);
  });
});

describe("the public form of a URL", () => {
  test("keeps what identifies the file", () => {
    expect(publicForm("https://cdn.example/?trackid=7&format=mp32&from=app-1")).toBe(
      "https://cdn.example/?trackid=7&format=mp32",
    );
  });

  test("holds no user, password, fragment or parameter of unknown meaning", () => {
    const name = fc.oneof(
      fc.constantFrom("X-Amz-Signature", "sig", "token", "hm", "s"),
      fc.stringMatching(/^k[a-z]{2,8}$/),
    );
    fc.assert(
      fc.property(name, fc.stringMatching(/^[A-Za-z0-9]{8,30}$/), (key, secret) => {
        const url = `https://${secret}:${secret}@cdn.example/a.mp3?${key}=${secret}&${secret}#${secret}`;
        expect(publicForm(url)).toBe("https://cdn.example/a.mp3");
      }),
      SEEDED,
    );
  });
});

describe("choosing a proxy", () => {
  const chosen = (url, env) => proxyFor(new URL(url), env)?.host;

  test("follows the URL's scheme, in either letter case", () => {
    expect(chosen("https://a.example", { HTTPS_PROXY: "p:1", HTTP_PROXY: "q:2" })).toBe("p:1");
    expect(chosen("http://a.example", { https_proxy: "p:1", http_proxy: "http://q:2" })).toBe("q:2");
    expect(chosen("https://a.example", { HTTP_PROXY: "q:2" })).toBeUndefined();
  });

  test.each([
    ["*", "a.example", true],
    ["b.example, A.example", "cdn.a.example", true],
    [".a.example", "a.example", true],
    ["*.a.example", "cdn.a.example", true],
    ["a.example", "banana.example", false],
    ["a.example:8443", "a.example", false],
    ["a.example:443", "a.example", true],
    ["10.0.0.0/8", "10.1.2.3", true],
    ["10.0.0.0/8", "[::1]", false],
    ["::1", "[::1]", true],
  ])("NO_PROXY=%s exempts %s: %p", (list, host, exempt) => {
    expect(chosen(`https://${host}`, { HTTPS_PROXY: "p:1", no_proxy: list })).toBe(
      exempt ? undefined : "p:1",
    );
  });

  test("names a proxy of another kind without repeating its password", () => {
    expect(() => chosen("https://a.example", { HTTPS_PROXY: "socks5://me:hunter2@p:1" })).toThrow(
      /^HTTPS_PROXY is not the URL of an http or https proxy$/,
    );
  });
});
