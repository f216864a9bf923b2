import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { compileBrand } from "#domain/content/compiler/brand.ts";
import { createEntry, Entries } from "#domain/content/compiler/entries.ts";
import { compileLibrary } from "#domain/content/compiler/library.ts";
import { appIconSvg } from "#domain/content/compiler/logo.ts";
import { formatWithFile } from "#domain/problems.ts";
import { addPicture } from "#ops/media/images.ts";
import { pngEntry } from "#ops/media/png.ts";
import { compileDocuments } from "../support/documents.ts";

const BRAND = "content/brand.yaml";
const least = (more = "", primary = '"#0b5d3b"') =>
  `name: Fern & Way\ndomain: fernway.example\ncolors:\n  primary: ${primary}\n${more}`;
const picture = (width, height) => ({ key: `k${width}`, hash: "h", width, height, sizes: [] });
const MEDIA = { "/media/wide.svg": picture(400, 100), "/media/my mark.png": picture(64, 64) };
const read = (text) =>
  compileBrand(
    text,
    (path) => MEDIA[path],
    () => undefined,
  );
const withMedia = Object.fromEntries(
  Object.entries(MEDIA).map(([path, file]) => [`content${path}`, JSON.stringify(file)]),
);

test("a name, a domain and one colour make a whole brand", () => {
  const { value, problems, warnings } = read(least());
  expect([problems, warnings]).toEqual([[], []]);
  expect(value).toMatchObject({
    company: "Fern & Way",
    slug: "fern-way",
    mailboxes: { support: "support", press: "press" },
    colors: { primary: "#0b5d3b", ink: "#101b15", soft: "#94dab2", accent: "#ffb454" },
  });
  const other = read(least().replace("Fern & Way", "蕨の道")).value;
  expect([other.slug, other.logo]).toEqual(["fernway", value.logo]);
  expect(read(least().replace("Fern", "Émile")).value.logo).not.toBe(value.logo);
});

test.for([
  ["#0a5", "#00aa55"],
  ["#0B5D3B # our green", "#0b5d3b"],
  ["003366", "#003366"],
  ["123e45", "#123e45"],
  ["DarkGreen", "#006400"],
  ["rgb(11 93 59)", "#0b5d3b"],
  ["hsl(0 100% 50%)", "#ff0000"],
])("the colour %s is read as %s", ([typed, hex]) => {
  expect(read(least("", typed)).value.colors.primary).toBe(hex);
  const flow = `{ name: A, domain: a.example, colors: { primary: ${typed.split(" #")[0]} } }`;
  expect(read(flow).value.colors.primary).toBe(hex);
});

test.for([
  [least("", "#0b5d3"), "colors.primary", "invalid_color"],
  [least("", "gelb"), "colors.primary", "invalid_color"],
  [least("", '"#0b5d3b80"'), "colors.primary", "invalid_color"],
  [least("logo: logo.ai"), "logo", "invalid_logo"],
  [least("logo: https://example.com/logo.svg"), "logo", "invalid_logo"],
  [least("logo: /media/gone.svg"), "logo", "broken_link"],
  [least("logoDark: wide.svg"), "logoDark", "logo_needed"],
  [least("coverIcon: nothing"), "coverIcon", "unknown_icon"],
])("%j is refused at %s", ([text, field, code]) => {
  expect(read(text).problems).toMatchObject([{ path: field.split("."), code }]);
});

test("a logo's shape says whether it holds the name, unless the brand does", () => {
  const hasName = (more) => read(least(more)).value.logoHasName;
  expect(hasName("logo: content/media/wide.svg")).toBe(true);
  expect(hasName("logo: ./my mark.png")).toBe(false);
  expect(hasName("logo: wide.svg\nlogoHasName: false")).toBe(false);
  expect(read(least("logo: wide.svg")).warnings).toMatchObject([{ code: "no_dark_logo" }]);
  expect(read(least("logo: wide.svg\nlogoDark: wide.svg")).warnings).toEqual([]);
});

test("a drawing shows the logo's file where it has the logo's path", () => {
  const drawing = `<svg viewBox="0 0 9 9"><title>A</title><path d="{{logo}}" fill="{{ink}}" transform="scale(2)"/></svg>`;
  const files = {
    ...withMedia,
    [BRAND]: least("logo: my mark.png"),
    "content/pictures/a.svg": drawing,
  };
  const { value } = compileLibrary(new Map(Object.entries(files)), () => "");
  expect(value.pictures.a.shapes).toMatch(
    /^<g transform="scale\(2\)"><rect .*<image href="\/media\/my%20mark.png" .*<\/g>$/,
  );
});

describe("photos", () => {
  const page = (...sections) => JSON.stringify({ title: "T", description: "D", sections });
  const photo = (src) => ({ src, alt: "A desk" });
  const copies = {
    sizes: [{ path: "/media/d-480.webp", key: "c", type: "image/webp", width: 480 }],
  };
  const desk = { ...picture(800, 400), ...copies, thumbnail: { path: "/media/t.webp", key: "t" } };
  const files = { "content/media/desk.jpg": JSON.stringify(desk) };

  test("one that opens a page is fetched first and is in its sharing picture, and later ones wait", async () => {
    const [file, shown] = ["content/pages/a.yaml", photo("/media/desk.jpg")];
    const text = page(
      { type: "hero", title: "A", picture: shown },
      { type: "picture", picture: shown },
    );
    const { value } = await compileDocuments({ ...files, [file]: text });
    const { sections } = JSON.parse(
      await value.entries.byKey.get(value.manifest.pages[file].key).produce(),
    );
    const [first, second] = sections.map((section) => section.picture.html);
    expect(first).toMatch(
      / srcset="\/media\/d-480.webp 480w" sizes=.* width="800" height="400".* fetchpriority="high"/,
    );
    expect(second).toMatch(/^<picture data-lazy>.* width="800" height="400"/);
    expect(value.cards.get(file)).toContain('<image href="/media/desk.jpg"');
  });

  test("a missing one is reported wherever it is named", async () => {
    const gone = "/media/gone.png";
    const { problems } = await compileDocuments({
      "content/press-kit.yaml": JSON.stringify([{ title: "A", picture: photo(gone) }]),
      "content/pages/a.yaml": page(
        { type: "picture", picture: photo(gone) },
        { type: "quote", text: "A", source: "B", portrait: gone },
        { type: "logos", items: [{ name: "A", image: gone }] },
      ),
    });
    expect(problems.map((one) => formatWithFile(one).split(": expected")[0])).toEqual([
      "content/press-kit.yaml: [0].picture",
      "content/pages/a.yaml: sections[0].picture",
      "content/pages/a.yaml: sections[1].portrait",
      "content/pages/a.yaml: sections[2].items[0].image",
    ]);
  });
});

describe("a logo as design tools export it", () => {
  const NS = 'xmlns="http://www.w3.org/2000/svg"';
  const RED = '<rect width="100%" height="100%" fill="#f00"/>';
  const square = { width: 20, height: 20, channels: 3, background: "#f00" };

  async function load(name, content) {
    const [entries, path] = [new Entries(), `/media/${name}`];
    const file = await addPicture(entries, path, createEntry(await content));
    const readMedia = async (key) => Buffer.from(await entries.byKey.get(key).produce());
    return { ...compileBrand(least(`logo: ${path}`), () => file), readMedia };
  }

  test.for([
    ["figma.svg", `<svg width="24" height="24" viewBox="0 0 24 24" fill="none" ${NS}>${RED}</svg>`],
    [
      "illustrator.svg",
      `<?xml version="1.0"?>\r\n<!-- Generator -->\r\n<!DOCTYPE svg [<!ENTITY ai "http://ns.example/">]>\r\n<svg xmlns:i="&ai;" ${NS} viewBox="0 0 9.5 9.5"><style>.a{fill:#f00}</style><path class="a" d="M0 0h10v10H0z"/></svg>`,
    ],
    [
      "inkscape.svg",
      `\uFEFF<?xml version="1.0"?>\n<svg\n  width="20mm"\n  height="20mm"\n  ${NS}>${RED}</svg>`,
    ],
    ["relative.svg", `<svg width="100%" height="100%" viewBox="0 0 30 30" ${NS}>${RED}</svg>`],
    ["LOGO.PNG", sharp({ create: square }).png().toBuffer()],
  ])("%s fills the app icon", async ([name, content]) => {
    const { value, problems, readMedia } = await load(name, content);
    expect(problems).toEqual([]);
    const icon = sharp(await pngEntry(appIconSvg(value), 56, readMedia).produce());
    const pixels = await icon.removeAlpha().raw().toBuffer();
    const at = (place) => pixels.toString("hex", place * 57 * 3, place * 57 * 3 + 3);
    expect([4, 14, 41].map(at)).toEqual(["ffffff", "ff0000", "ff0000"]);
  });

  test.for([
    [`<svg viewBox="0 0 9 9">${RED}</svg>`, "needs xmlns"],
    [`<svg ${NS}><path d="M0 0h9v9z"/></svg>`, "states no size"],
    [`<svg ${NS} viewBox="0 0 9 9"><g>`, "expected a whole picture"],
  ])("%s, which no browser shows, is refused", async ([svg, message]) => {
    const { problems } = await load("logo.svg", svg);
    expect(problems).toMatchObject([{ path: ["logo"], message: expect.stringContaining(message) }]);
  });
});
