import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test, vi } from "vitest";
import { Router } from "wouter";
import * as z from "zod";
import { applyEdit, redoEdit, startEdits, undoEdit } from "#client/console/content/fields/edits.ts";
import { describePlace, SCHEMAS } from "#client/console/content/fields/places.ts";
import { describeContentProblem } from "#client/console/content/fields/problems.ts";
import { describeSchema, FORM_FIELDS } from "#client/console/content/fields/schema.ts";
import { startValue } from "#client/console/content/fields/starters.ts";
import { SECTION_TYPES, startSection } from "#client/console/content/pages/starters.ts";
import { readYaml } from "#client/console/content/yaml/edit.ts";
import { writeYaml } from "#client/console/content/yaml/write.ts";
import { createFields } from "#domain/content/compiler/fields.ts";
import { parseYaml } from "#domain/content/compiler/yaml.ts";
import { words } from "#domain/content/fields.ts";
import { pageSchema } from "#domain/content/page.ts";
import { hint, items, label, sharedFields } from "#domain/content/section-fields.ts";
import { findIcon } from "#ops/media/icons.ts";
import { compileDocuments, navigation } from "../support/documents.ts";

// The console's layout looks for its element as it loads.
vi.stubGlobal("document", { querySelector: () => null });
const { SchemaForm } = await import("#client/console/content/fields/schema-form.tsx");
vi.unstubAllGlobals();

const library = {
  pictures: { shelf: { width: 4, height: 3, description: "A shelf", shapes: "<path/>" } },
  charts: [{ id: "growth", title: "Growth" }],
};
const COMPILER_FIELDS = createFields({ findIcon, ...library });
const toPage = (...sections) => ({ title: "T", description: "D", sections });

function render(props) {
  const form = createElement(SchemaForm, { problems: [], onChange: () => {}, ...props });
  const routed = createElement(Router, { ssrPath: "/", ssrSearch: "" }, form);
  // The console shows no form before it has the site's status.
  const client = new QueryClient();
  client.setQueryData(["status"], { placeholders: {}, forms: [] });
  return renderToStaticMarkup(createElement(QueryClientProvider, { client }, routed));
}
const listLabels = (html) => html.match(/(?<=<(label for|legend)[^>]*>)[^<]+/g) ?? [];

test.for(Object.entries(SECTION_TYPES))(
  "a new %s section compiles, and each of its fields has a control of its own",
  ([type, { fields, icon = "square-dashed" }]) => {
    // No stand-in could be a video, so that section waits for its address.
    const pasted = type === "video" && { video: "https://vimeo.com/1" };
    const value = toPage({ ...startSection(type, library), ...pasted });
    expect(parseYaml(pageSchema(COMPILER_FIELDS), writeYaml(value)).problems).toEqual([]);
    expect(findIcon(icon)).toBeDefined();
    const html = render({ schema: SCHEMAS.page, value, at: ["sections", 0] });
    for (const key of Object.keys(fields)) expect(html).toContain(`id="field-sections[0].${key}`);
    expect(html).not.toContain("text-input code");
  },
);

describe("a developer's new type of section", () => {
  const define = (fields) => {
    const { band, href, picture } = sharedFields(fields);
    return z.strictObject({
      type: z.literal("episodes"),
      ...band,
      showName: words,
      season: label("Season", z.int().positive()),
      isLive: label("On air", z.boolean().default(true)),
      mood: label("Mood", hint(z.enum(["calm", "loud"]), { options: { calm: "Quiet" } })),
      cover: picture,
      episodes: items("Episodes", {
        aired: label("Aired", fields.date),
        notes: label("Notes", fields.markdown),
        guests: items("Guests", { name: label("Name", words), href }),
      }),
      extras: label("Extras", z.record(z.string(), z.number()).optional()),
    });
  };
  const schema = define(FORM_FIELDS);
  const value = startValue(describeSchema(schema), library);

  test("starts with values that compile", () => {
    const text = writeYaml({ type: "episodes", ...value });
    expect(parseYaml(define(COMPILER_FIELDS), text).problems).toEqual([]);
  });

  test("gets its form with no code in the console", () => {
    const html = render({ schema, value: { ...value, extras: { a: 1 } } });
    expect(listLabels(html).join(", ")).toBe(
      "Show name, Season, On air, Mood, Picture, Episodes, Aired, Notes, Guests, Name, Link, Extras, Anchor, Background",
    );
    for (const part of [
      'type="number"',
      'role="switch"',
      "Quiet",
      'type="date"',
      'role="combobox"',
    ])
      expect(html).toContain(part);
    expect(html).toContain("Add an episode");
    expect(html).toContain(">a: 1</textarea>");
  });

  test("has its problems at their fields", () => {
    const path = ["episodes", 0, "guests", 0, "name"];
    const html = render({ schema, value, problems: [{ path, code: "required", message: "" }] });
    expect(html.match(/id="[^"]+"(?=[^>]*aria-invalid)/g)).toEqual([
      'id="field-episodes[0].guests[0].name"',
    ]);
    expect(html.match(/Fill this in|1 to fix/g)).toEqual(["1 to fix", "1 to fix", "Fill this in"]);
  });
});

const cta = (href) => ({ type: "cta", title: "T", actions: [{ label: "Go", href }] });
const BUTTON = "Section 1 (Call to action) › Button 1 › Link";

test.for([
  [cta("/gone"), BUTTON, "Nothing on the site has the address /gone. Choose another one."],
  [cta("/#end"), BUTTON, "That page has no anchor #end. It has: top."],
  [cta("#end"), BUTTON, "That page has no section with the anchor #end."],
  [
    cta("$& plans"),
    BUTTON,
    "“$& plans” is not an address. Choose a page, or start it with https://.",
  ],
  [cta(""), BUTTON, "Fill this in."],
  [
    { type: "prose", title: "T", text: "See [this](/gone)." },
    "Section 1 (Running text) › Text",
    "Nothing on the site has the address /gone. Choose another one.",
  ],
  [
    { type: "articles", title: "{{bran}}" },
    "Section 1 (The three newest articles) › Title",
    "The site does not know what {{bran}} stands for. Check its spelling, or write {{literal:bran}} to show it as it is.",
  ],
  [
    { type: "offline", icon: "no-such" },
    "Section 1 (Notice that the visitor is offline) › Icon",
    "There is no icon named “no-such”. Choose another one.",
  ],
  [
    { type: "split", title: "T", text: "T" },
    "Section 1 (Text beside a picture) › Picture",
    "Choose a picture.",
  ],
  [
    { type: "table", title: "T", columns: ["A"], rows: [[""]] },
    "Section 1 (Comparison table) › Row 1 › Cell 1",
    "Fill this in.",
  ],
  [
    { type: "faq", title: "T", items: [] },
    "Section 1 (Questions and answers) › Questions",
    "Add at least 1.",
  ],
  [
    { type: "plans", title: "T", coupon: "A B" },
    "Section 1 (Plans and prices) › Coupon code",
    "Use only letters, digits, - and _, with no spaces, and 64 at most.",
  ],
  [
    { type: "cookie-settings", colour: "red" },
    "Section 1 (Consent form)",
    "The site cannot use “colour” here.",
  ],
])(
  "what the compiler says of %j is put in a marketer's words",
  async ([section, place, sentence]) => {
    const [file, text] = ["content/pages/new.yaml", writeYaml(toPage(section))];
    const { problems } = await compileDocuments({ [file]: text });
    expect(
      problems.map((one) => [describePlace(file, text, one.path), describeContentProblem(one)]),
    ).toEqual([[place, sentence]]);
  },
);

test("a text where a list belongs is explained without a programmer's words", async () => {
  const text = navigation().replace("legal: []", "legal: Imprint");
  const { problems } = await compileDocuments({ "content/navigation.yaml": text });
  expect(problems.map(describeContentProblem)).toEqual([
    "The site cannot read this. Correct it under Source.",
  ]);
});

test.for([
  ["{ en: Shop, pt-BR: Loja }", []],
  ['{ en: "" }', ["Fill this in."]],
  ["{ de: Laden }", ["Expected an English text."]],
  ["shop", ["This has no name yet. Type one."]],
])("the menu label %s has the problems %j", async ([name, sentences]) => {
  const text = navigation().replace("legal: []", `legal: [{ label: ${name}, href: / }]`);
  const { problems } = await compileDocuments({ "content/navigation.yaml": text });
  expect(problems.map(describeContentProblem)).toEqual(sentences);
});

describe("typing in a form", () => {
  const TEXT = "title: Hello # short\nsections:\n  - type: hero\n    title: Hi\n    points: [A]\n";
  const edit = (edits, path, value) => applyEdit(edits, describeSchema(SCHEMAS.page), path, value);
  const type = (edits, path, ...texts) => texts.reduce((from, one) => edit(from, path, one), edits);

  test("leaves no quotes from a half-typed text, and is undone in one step", () => {
    const typed = type(startEdits(TEXT), ["title"], "Hello ", "Hello:", "", "1", "1 day");
    expect(typed.text).toBe(TEXT.replace("Hello", "1 day"));
    expect(undoEdit(typed).text).toBe(TEXT);
    expect(redoEdit(undoEdit(typed)).text).toBe(typed.text);
  });

  test("that is taken back by hand leaves the text as it was, and nothing to undo", () => {
    const typed = type(startEdits(TEXT), ["title"], undefined, "Hello #", "Hello");
    expect([typed.text, typed.past]).toEqual([TEXT, []]);
  });

  test("writes a new field where the schema has it, and undoes field by field", () => {
    const first = type(startEdits(TEXT), ["description"], "D", "Do");
    const second = type(first, ["sections", 0, "eyebrow"], "New");
    expect(second.text).toBe(
      TEXT.replace("sections", "description: Do\nsections").replace(
        "hero\n",
        "hero\n    eyebrow: New\n",
      ),
    );
    expect(undoEdit(second).text).toBe(first.text);
    expect(readYaml(type(undoEdit(second), ["title"], "Yo").text).description).toBe("Do");
  });
});
