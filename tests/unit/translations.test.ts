import { describe, expect, test } from "vitest";
import {
  negotiateWidgetLanguage,
  resolveWidgetLanguage,
  WIDGET_LANGUAGES,
} from "#domain/consent/language.ts";
import { compareTexts } from "#domain/content/compiler/texts.ts";
import { FIXTURE_SITE } from "../support/fixture-site.ts";
import { compareTextKeys } from "../support/text-keys.ts";

test("the comparison finds a missing key, plural form and placeholder", () => {
  const source = {
    hi: "Hi {{name}}",
    bye: "Bye",
    n_one: "{{count}} day",
    n_other: "{{count}} days",
  };
  const texts = { hi: "Cześć", n_one: "dzień", n_few: "dni", n_other: "{{count}} dnia", ho: "Ho" };
  expect(compareTexts(source, { backend: "pl", texts })).toMatchObject({
    missing: ["bye", "n_many"],
    wrong: [
      { path: ["hi"], message: "expected {{name}}" },
      { path: ["n_few"], message: "expected {{count}}" },
      { path: ["ho"], message: "expected a key that the English file has" },
    ],
  });
});

describe("the code and the English texts", () => {
  const { asked, missing, unused } = compareTextKeys(FIXTURE_SITE);

  test("every key that is asked for exists", () => {
    expect(asked.length).toBeGreaterThan(80);
    expect(missing).toEqual([]);
  });

  test("every text of the site is asked for", () => {
    expect(unused).toEqual([]);
  });
});

describe("the widget's language", () => {
  test.each([
    ...WIDGET_LANGUAGES.map((folder) => [folder, folder]),
    ["nb", "no"],
    ["nn-NO", "no"],
    ["pt-br", "pt_BR"],
    ["pt-PT", "pt"],
    ["DE-at", "de"],
    ["zh-Hant", "zh_TW"],
    ["zh-Hant-HK", "zh_HK"],
    ["zh-CN", "zh"],
  ])("%s is shown as %s", (code, folder) => {
    expect(resolveWidgetLanguage(code, expect.unreachable)).toBe(folder);
  });

  test.each(["cs", "cs-CZ"])("%s falls back to English, with a line in the log", (code) => {
    const lines = [];
    expect(resolveWidgetLanguage(code, (line) => lines.push(line))).toBe("en");
    expect(lines).toEqual([expect.stringContaining("is not supported and cannot be resolved")]);
  });

  test.each([
    ["", RangeError],
    ["not a tag", RangeError],
    [7, TypeError],
    [undefined, TypeError],
  ])("%j is refused", (code, kind) => {
    expect(() => resolveWidgetLanguage(code, expect.unreachable)).toThrow(kind);
  });

  test.each([
    ["cs, he;q=0.8, en;q=0.5", "he"],
    ["en;q=0.2, uk-UA", "uk"],
    ["de;q=0, *, ;;", undefined],
  ])("Accept-Language %j prefers %s", (header, folder) => {
    expect(negotiateWidgetLanguage(header)).toBe(folder);
  });
});
