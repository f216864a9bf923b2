import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { indexLanguages, languagesSchema } from "#domain/config/languages.ts";
import {
  negotiateWidgetLanguage,
  resolveWidgetLanguage,
  WIDGET_LANGUAGES,
} from "#domain/consent/language.ts";
import { compareTexts, flattenTexts } from "#domain/content/compiler/texts.ts";
import { inProject } from "#ops/project.ts";

const read = (...path) => readFileSync(inProject(...path), "utf8");
const readTexts = (folder, namespace) => JSON.parse(read("locales", folder, `${namespace}.json`));
const languages = indexLanguages(
  languagesSchema.parse(JSON.parse(read("kv-seed", "languages.json"))),
);
const FILES = [
  ...languages.all.map(({ backend }) => [backend, "site"]),
  ...WIDGET_LANGUAGES.map((folder) => [folder, "consent"]),
];

test("the site has 20 languages, of which English is active, and the widget has 26", () => {
  expect([languages.all.length, WIDGET_LANGUAGES.length]).toEqual([20, 26]);
  expect(languages.active.map(({ code }) => code)).toEqual(["en"]);
  expect(WIDGET_LANGUAGES).toEqual(
    expect.arrayContaining(languages.all.map(({ backend }) => backend)),
  );
  expect(["no", "pt-br", "zh-tw"].map((path) => languages.byPathname(path))).toMatchObject([
    { code: "nn-NO", backend: "no" },
    { code: "pt-BR", backend: "pt_BR" },
    { code: "zh-Hant-TW", backend: "zh_TW" },
  ]);
});

test.each(FILES.filter(([folder]) => folder !== "en"))(
  "%s/%s has every key, plural form and placeholder, in words of its own",
  (backend, namespace) => {
    const [source, texts] = [readTexts("en", namespace), readTexts(backend, namespace)];
    expect(compareTexts(source, { backend, texts })).toMatchObject({ missing: [], wrong: [] });

    // A word or two, such as "Blog" or "Single sign-on", can be the same. A sentence cannot.
    const english = flattenTexts(source);
    const copies = [...flattenTexts(texts)].filter(([key, text]) => english.get(key) === text);
    expect(copies.filter(([, text]) => text.split(" ").length > 2)).toEqual([]);
    expect(copies.length / english.size).toBeLessThan(0.15);
  },
);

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
  const keys = [
    ...flattenTexts(readTexts("en", "site")).keys(),
    ...flattenTexts(readTexts("en", "consent"), "consent:").keys(),
  ].map((key) => key.replace(/_(one|other)$/, ""));
  const code = globSync("worker/**/*.{ts,tsx}", { cwd: inProject() })
    .map((file) => read(file))
    .join("\n")
    .replace(/\/\*\*.*?\*\//gs, "");
  const groups = [...Object.keys(readTexts("en", "site")).map((name) => `${name}\\.`), "consent:"];
  // Any string that starts like a key, so that one chosen by a condition or from a table counts too.
  const asked = [...code.matchAll(new RegExp(`["\`]((?:${groups.join("|")})[^"\`\\s]+)["\`]`, "g"))]
    .map(([, key]) => key)
    .concat([...code.matchAll(/\b(?:t|pluralForms)\(\s*"([^"]+)"/g)].map(([, key]) => key))
    .map((key) => new RegExp(`^${key.replaceAll(".", "\\.").replace(/\$\{.*?\}/g, "[\\w-]+")}$`));

  test("every key that is asked for exists", () => {
    expect(asked.length).toBeGreaterThan(80);
    expect(asked.filter((pattern) => !keys.some((key) => pattern.test(key)))).toEqual([]);
  });

  test("every text of the site is asked for", () => {
    const own = keys.filter((key) => !key.startsWith("consent:"));
    expect(own.filter((key) => !asked.some((pattern) => pattern.test(key)))).toEqual([]);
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
