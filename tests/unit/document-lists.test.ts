import { describe, expect, test } from "vitest";
import {
  checkAddress,
  proposeAddress,
  tidyAddress,
} from "#client/console/content/actions/addresses.ts";
import { describeFile, editorAddress, fileTitle } from "#client/console/content/files/names.ts";
import { buildRows, filterRows } from "#client/console/content/lists/rows.ts";

const NOW = Date.parse("2026-11-01");
const live = (file, more) => ({ file: `content/${file}`, isEdited: false, outdated: 0, ...more });
const draft = (file, more) => ({ file: `content/${file}`, launch: "", ...more });
const LIST = {
  files: [
    live("pages/prices.yaml", { title: "What it costs", path: "/prices" }),
    live("pages/index.yaml", { title: "A shelf", path: "/" }),
    live("pages/index.de.yaml", { title: "Ein Regal", path: "/", outdated: 2 }),
    live("blog/old.md", { title: "Crème brûlée", path: "/blog/old", date: NOW - 2 }),
    live("blog/soon.md", { title: "Soon", path: "/blog/soon", date: NOW + 1 }),
    live("blog/hidden.md", {
      title: "Hidden",
      path: "/blog/hidden",
      date: NOW - 1,
      isHidden: true,
    }),
  ],
  drafts: [
    draft("pages/index.ar.yaml"),
    draft("pages/index.yaml", { title: "A bookcase" }),
    draft("pages/sale.yaml", { title: "Sale", launch: "november" }),
    draft("blog/new.md"),
  ],
};
const LAUNCHES = [{ id: "november", state: "scheduled" }];

describe("a list", () => {
  test.each([
    ["page", "All", "", ["/sale", "/", "/prices"]],
    ["page", "Published", "", ["/", "/prices"]],
    ["page", "Drafts", "", ["/"]],
    ["page", "Scheduled", "", ["/sale"]],
    ["page", "All", "home", ["/"]],
    ["page", "All", "bookc", ["/"]],
    ["page", "All", "costs /prices", ["/prices"]],
    ["article", "All", "", ["/blog/new", "/blog/soon", "/blog/hidden", "/blog/old"]],
    ["article", "Published", "", ["/blog/old"]],
    ["article", "Drafts", "", ["/blog/new", "/blog/hidden"]],
    ["article", "Scheduled", "", ["/blog/soon"]],
    ["article", "All", "BRULEE", ["/blog/old"]],
  ])("of %ss under %s, searched for “%s”, has %j", (kind, filter, search, paths) => {
    const rows = filterRows(buildRows(kind, LIST, LAUNCHES), filter, search, NOW);
    expect(rows.map(({ path }) => path)).toEqual(paths);
  });

  test("gives a page its translations, drafts and outdated ones too", () => {
    expect(buildRows("page", LIST, LAUNCHES)[1].translations).toMatchObject([
      { language: "ar", isLive: false, hasDraft: true },
      { language: "de", isLive: true, isOutdated: true },
    ]);
  });
});

test.each([
  ["content/pages/legal/index.yml", "/legal", "/legal", "/pages/legal/index.yml"],
  [
    "content/pages/index.de.yaml",
    "/",
    "A shelf (German)",
    "/translations/content/pages/index.de.yaml",
  ],
  ["content/blog/old.md", "/blog/old", "Crème brûlée", "/articles/old.md"],
  [
    "locales/de/site.json",
    undefined,
    "Interface texts (German)",
    "/translations/locales/de/site.json",
  ],
  ["config:pricing", undefined, "Prices", "/prices"],
])("%s is at %s, is called %s and is edited at %s", (file, path, title, address) => {
  expect([describeFile(file).path, fileTitle(file, LIST), editorAddress(file)]).toEqual([
    path,
    title,
    address,
  ]);
});

describe("an address", () => {
  test("is proposed from a title", () => {
    expect(proposeAddress("page", "Große Aktion: 50 % für alle!")).toBe(
      "/grosse-aktion-50-fur-alle",
    );
    expect(proposeAddress("article", "Why? 日本 Because.")).toBe("/blog/why-日本-because");
  });

  test.each([
    ["page", "Deals/Black Friday/", "/deals/black-friday", "fine"],
    ["page", "https://site.example/offer", "/offer", "fine"],
    ["page", "../../brand.yaml", "/brand-yaml", "fine"],
    ["page", "Prices", "/prices", "is taken"],
    ["page", "日本", "/", "Latin letters"],
    ["page", "/blog/x", "/blog/x", "answers /blog/x itself"],
    ["article", "tips", "/blog/tips", "fine"],
    ["article", "/blog/2026/tips", "/blog/2026-tips", "fine"],
    ["article", "/blog/2026", "/blog/2026", "answers /blog/2026 itself"],
  ])("of a %s typed as %s is %s", (kind, typed, path, fault) => {
    expect(tidyAddress(kind, typed)).toBe(path);
    expect(checkAddress(kind, path, new Set(["/prices"])) ?? "fine").toContain(fault);
  });
});
