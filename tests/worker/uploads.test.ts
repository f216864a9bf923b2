import { toBase64 } from "@exodus/bytes/base64.js";
import { expect, test } from "vitest";
import { readPng } from "#domain/uploads/formats/png.ts";
import { articleText, connectEditor } from "./support/editor.ts";
import { startSite } from "./support/site.ts";

const PLACE = "Secret Street 12";
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";
const SVG = btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script></svg>',
);
const ARTICLE = "blog/clean-a-lens.md";

/** A PNG that states this size and has a location. The Worker reads no pixels, so one will do. */
function png(width, height) {
  const pixel = Uint8Array.from(atob(PIXEL), (character) => character.charCodeAt(0));
  const bytes = readPng(pixel).write(new TextEncoder().encode(PLACE));
  new DataView(bytes.buffer).setUint32(16, width);
  new DataView(bytes.buffer).setUint32(20, height);
  return toBase64(bytes);
}
const PHOTO = {
  name: "my desk.PNG",
  data: png(1000, 500),
  copies: { sizes: [png(480, 240), png(960, 480), png(1000, 500)], thumbnail: png(32, 16) },
};

async function open() {
  const site = await startSite();
  const operator = connectEditor(site);
  const upload = (values) => operator.call("uploadMedia", values);
  async function publish(line) {
    await operator.publish(ARTICLE, [/$/, `\n${line}\n`]);
    site.refresh();
  }
  return { site, operator, upload, publish };
}

test("an upload is private until a document shows it, and is then served without its location", async () => {
  const { site, upload, publish } = await open();
  const { path, media } = await upload({ ...PHOTO, alt: "A desk" });
  expect([path, media.width, media.height, media.alt]).toEqual([
    "/media/my-desk.png",
    1000,
    500,
    "A desk",
  ]);
  const paths = [path, media.thumbnail.path, ...media.sizes.map((copy) => copy.path)];
  for (const one of paths) expect((await site.fetch(one)).status).toBe(404);
  expect((await site.fetch(`/admin/api/content${path}`)).status).toBe(401);

  await publish(`![A desk](${path})`);
  expect(await site.html("/blog/clean-a-lens")).toContain("/media/my-desk-png-480.png 480w");
  for (const one of paths) {
    const response = await site.fetch(one);
    expect([response.status, response.headers.get("Content-Type")]).toEqual([200, "image/png"]);
    expect(new TextDecoder().decode(await response.arrayBuffer())).not.toContain(PLACE);
  }
});

test("an upload never takes another file's address, even at the same moment", async () => {
  const { upload, publish } = await open();
  const name = async (values) => (await upload(values)).path.replace("/media/", "");
  expect(await name(PHOTO)).toBe("my-desk.png");
  expect(await name(PHOTO)).toBe("my-desk.png");
  await publish("![A desk](/media/my-desk.png)");
  const others = [1, 2, 3].map((width) => name({ name: "My Desk.png", data: png(width, 1) }));
  expect((await Promise.all(others)).toSorted()).toEqual(
    [2, 3, 4].map((at) => `my-desk-${at}.png`),
  );

  // Copies have addresses too, whichever comes first.
  expect(await name({ name: "my-desk-png-480.png", data: png(5, 1) })).toBe(
    "my-desk-png-480-2.png",
  );
  await upload({ name: "shelf-png-480.png", data: png(5, 1) });
  expect(await name({ ...PHOTO, name: "shelf.png" })).toBe("shelf-2.png");
});

test.each([
  [{ data: "" }, 422, "my desk.PNG is empty."],
  [{ data: "not base64!" }, 422, "my desk.PNG is not in base64"],
  [{ data: btoa("Dear team") }, 422, "whatever its name says"],
  [{ data: "A".repeat(13_400_000) }, 413, "my desk.PNG has 10.1 MB, and the limit is 10 MB."],
  [{ data: SVG }, 422, "is not a still picture"],
  [{ copies: { ...PHOTO.copies, sizes: [png(480, 240)] } }, 422, "480, 960, 1000 pixels wide"],
  [{ copies: { ...PHOTO.copies, thumbnail: png(32, 64) } }, 422, "a still picture of 32 × 16"],
  [{ copies: { ...PHOTO.copies, thumbnail: SVG } }, 422, "a still picture of 32 × 16"],
])(
  "the Worker checks for itself, and stores nothing that it refuses: %#",
  async (change, status, message) => {
    const { site, upload } = await open();
    await expect(upload({ ...PHOTO, ...change })).rejects.toMatchObject({
      status,
      message: expect.stringContaining(message),
    });
    expect(await site.db.prepare("SELECT count(*) AS n FROM uploads").first("n")).toBe(0);
  },
);

test("an SVG is served where it can run no script, and a PDF goes live with a link to it", async () => {
  const { site, upload, publish } = await open();
  await upload({ name: "logo.svg", data: SVG });
  await upload({ name: "Price list (2027).pdf", data: btoa("%PDF-1.4\n%%EOF") });
  await publish("![Logo](/media/logo.svg) [Prices](/media/price-list-2027.pdf)");
  const policy = (await site.fetch("/media/logo.svg")).headers.get("Content-Security-Policy");
  expect(policy).toMatch(/^default-src 'none';.*; sandbox$/);
  expect((await site.fetch("/media/price-list-2027.pdf")).headers.get("Content-Type")).toBe(
    "application/pdf",
  );
});

test("a new alternative text keeps a waiting file private and a live one public", async () => {
  const { site, operator, upload, publish } = await open();
  const { path } = await upload(PHOTO);
  await operator.call("describeMedia", { path, alt: "A desk" });
  expect((await site.fetch(path)).status).toBe(404);
  await publish(`![A desk](${path})`);
  await operator.call("describeMedia", { path, alt: "A tidy desk" });
  const { files, drafts } = await operator.call("content", {});
  expect([files.find((one) => one.path === path).media.alt, drafts]).toEqual(["A tidy desk", []]);
  await expect(
    operator.call("describeMedia", { path: "/media/no.png", alt: "" }),
  ).rejects.toMatchObject({ status: 404 });
});

test("a sharing picture is a PNG of the right size, and replaces nothing", async () => {
  const { site, operator, upload } = await open();
  const store = (key, data) => operator.call("storeCard", { key, data });
  const { media } = await upload(PHOTO);
  const before = await site.kv.get(media.key);
  await store(media.key, png(1200, 630));
  expect(await site.kv.get(media.key)).toBe(before);
  await expect(store("release", png(1200, 630))).rejects.toThrow("missingKey");
  await expect(store(`upload:${"0".repeat(24)}`, png(600, 315))).rejects.toThrow("1200 × 630");
});

test("an article with a photo that is dated 9:00 in Berlin appears at that moment", async () => {
  const { site, operator, upload } = await open();
  const { path } = await upload(PHOTO);
  const text = `${articleText("Zebras", "2026-06-16T09:00:00+02:00")}\n![A desk](${path})\n`;
  await operator.publish("blog/zebras.md", text);
  const look = async () => [
    (await site.fetch("/blog/zebras")).status,
    (await site.html("/blog")).includes("Zebras"),
    (await site.html("/blog/search?q=zebras")).includes("/blog/zebras"),
  ];
  site.now = Date.UTC(2026, 5, 16, 7) - 1;
  expect(await look()).toEqual([404, false, false]);
  site.now += 1;
  expect(await look()).toEqual([200, true, true]);
});
