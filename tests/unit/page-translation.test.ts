import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  isText,
  listParts,
  startTranslation,
  takeOver,
} from "#client/console/content/translations/page-parts.ts";
import { readYaml } from "#client/console/content/yaml/edit.ts";
import { FIXTURE_SITE } from "../support/fixture-site.ts";

const read = (name) => readFileSync(`${FIXTURE_SITE}/content/pages/${name}`, "utf8");
const against = (source) => (translation) =>
  listParts({ source: readYaml(source), translation }, null);

test("a new translation of any page has only texts to fill in, and claims no old address", () => {
  const pages = globSync("**/*.yaml", { cwd: `${FIXTURE_SITE}/content/pages` }).map(read);
  expect(pages.some((page) => page.includes("redirectFrom"))).toBe(true);
  for (const page of pages) {
    const started = startTranslation(page);
    expect(started).not.toContain("redirectFrom");
    expect(against(page)(readYaml(started)).filter((part) => !isText(part))).toEqual([]);
  }
});

test("words for readers are asked for, and links, icons, anchors, coupons and ticks are not", () => {
  const page = `
title: T
description: D
sections:
  - { type: hero, id: top, title: A, actions: [{ label: B, href: /x }], picture: { src: /media/a.png, alt: C } }
  - { type: plans, title: E, coupon: CODE, tone: dark }
  - { type: sale, campaign: friday, picture: shelf }
  - { type: table, title: F, columns: [G, H], rows: [[I, true]] }
  - { type: cards, title: J, items: [{ icon: lock, title: K, text: L }] }`;
  expect(
    against(page)(readYaml(page))
      .map(({ english }) => english)
      .join(""),
  ).toBe("TDABCEFGHIJKL");
});

test("taking all over adds the missing sections in their places, and keeps the translated words", () => {
  const [english, german] = [read("prices.yaml"), `# Checked\n${read("prices.de.yaml")}`];
  const reordered = readYaml(english);
  reordered.sections.reverse();
  const text = takeOver(german, against(JSON.stringify(reordered)), (part) => !isText(part));
  expect(text).toMatch(/^# Checked\ntitle: Was es kostet\n/);
  expect(readYaml(text).sections).toEqual(
    reordered.sections.with(-1, { ...reordered.sections.at(-1), title: "Wählen Sie ein Regal" }),
  );
});
