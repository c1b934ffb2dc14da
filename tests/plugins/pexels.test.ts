import { expect, test } from "bun:test";
import { encoded, png } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";
import { closeServersAfterAll, serve, status } from "../support/server.ts";
import { declineOf } from "../tools/outcomes.ts";
import { install } from "./support.ts";

closeServersAfterAll();
const CLIP = encoded("mp4");
const PHOTOS = [
  ["Blue car on a road", 4000, 3000],
  ["A lighthouse with people", 4000, 3000],
  ["Lighthouse on a cliff", 100, 80],
  ["Lighthouse from below", 3000, 4000],
  ["White lighthouse by the sea", 4000, 3000],
];
const VIDEOS = [
  ["a-cat-asleep", 1920, 1080, 30],
  ["ocean-waves-at-dusk", 1080, 1920, 30],
  ["ocean-waves-breaking", 1920, 1080, 4],
  ["waves-of-the-ocean", 1920, 1080, 12],
];

async function pexels({ key = "key", fails } = {}) {
  const server = await serve(({ origin, pathname, searchParams }, { headers }) => {
    if (pathname.startsWith("/clip")) return CLIP;
    const [width, height] = ["w", "h"].map((side) => Number(searchParams.get(side) ?? 16));
    if (pathname.startsWith("/photo")) return png({ width, height, seed: Number(pathname.slice(7)) });
    if (!pathname.startsWith("/pexels/")) return status(404);
    if (headers.authorization !== "key") return Response.json({ error: "Unauthorized" }, { status: 401 });
    if (fails) return fails();
    const photos = PHOTOS.map(([alt, width, height], id) => ({
      ...{ id, alt, width, height, photographer: "Ana", url: `${origin}/page/${id}/` },
      src: { original: `${origin}/photo/${id}` },
    }));
    const videos = VIDEOS.map(([slug, width, height, duration], id) => ({
      ...{ id, width, height, duration, user: { name: "Bo" }, url: `${origin}/video/${slug}-${id}/` },
      video_files: [
        { quality: "hls", file_type: "video/mp4", width: null, height: null, link: `${origin}/stream` },
        ...[2, 0.5, 1].map((scale) => ({
          ...{ quality: "hd", file_type: "video/mp4", width: width * scale, height: height * scale },
          link: `${origin}/clip/${id}/${width * scale}`,
        })),
      ],
    }));
    return pathname === "/pexels/v1/videos/search" ? { videos } : { photos };
  });
  const targets = (start) =>
    server.requests.map(({ target }) => target).filter((each) => each.startsWith(start));
  return { targets, box: install(sandbox({ env: { ...server.env, PEXELS_API_KEY: key } }), "pexels") };
}

test("a photo shows the subject and nothing ruled out, at the size asked for, with its credit", async () => {
  const { box, targets } = await pexels();
  const reply = await box.resolve("image", "photo of a lighthouse, no people", "--size", "160x90");
  expect(reply).toMatchObject({
    description: "White lighthouse by the sea",
    width: 160,
    height: 90,
    provenance: { provider: "plugin.pexels", credit: "Photo by Ana on Pexels", license: "Pexels License" },
  });
  // A title that names no people does not show that there are none.
  expect(reply.unmet).toMatchObject([{ wish: "no people" }]);
  expect(targets("/pexels")).toEqual([
    "/pexels/v1/search?query=lighthouse&per_page=80&orientation=landscape",
  ]);
});

test("a result that shares only a word is a miss, and a wish that its title lacks is said", async () => {
  const { box } = await pexels();
  expect((await box.resolve("image", "blue whale")).code).toBe("no_match");
  const reply = await box.resolve("image", "vertical photo of a lighthouse in fog");
  expect(reply).toMatchObject({ description: "Lighthouse from below", unmet: [{ wish: "fog" }] });
});

test("--another moves on, and a backdrop is still drawn", async () => {
  const { box } = await pexels();
  await box.resolve("image", "lighthouse");
  expect((await box.resolve("image", "lighthouse", "--another")).description).toBe("Lighthouse on a cliff");
  expect((await box.resolve("image", "blue gradient")).provenance.provider).toBe("generated.background");
});

test("footage has the orientation, size and length asked for, in the smallest file that does", async () => {
  const { box, targets } = await pexels();
  const reply = await box.resolve(
    "video",
    "ocean waves",
    "--as",
    "scene",
    "--size",
    "1280x720",
    "--duration",
    "8",
  );
  expect(reply.provenance.credit).toBe("Video by Bo on Pexels");
  await box.resolve("video", "vertical footage of ocean waves", "--as", "scene");
  expect(targets("/clip")).toEqual(["/clip/3/1920", "/clip/1/1080"]);
  expect((await box.resolve("video", "ocean waves", "--as", "scene", "--duration", "60")).code).toBe(
    "no_match",
  );
});

test("what may be a script is never answered with footage", async () => {
  const { box, targets } = await pexels();
  expect((await box.resolve("video", "ocean waves")).fix).toContain("--as scene");
  expect((await box.resolve("video", "ocean waves", "--as", "script", "--provider", "plugin")).ok).toBe(
    false,
  );
  expect(targets("/pexels")).toEqual([]);
});

test.each([
  ["signed_out", { key: "" }],
  ["signed_out", { key: "wrong" }],
  ["rate_limited", { fails: () => status(429) }],
  ["bad_reply", { fails: () => status(200, {}, "<html>") }],
])("it declines as %s (%#)", async (code, service) => {
  const { box } = await pexels(service);
  expect(declineOf(await box.resolve("image", "lighthouse", "--provider", "plugin.pexels")).code).toBe(code);
});
