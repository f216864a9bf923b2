import { expect, test } from "vitest";
import { completeEdit } from "#client/console/content/forms/field-edits.ts";
import { proposeName, TEMPLATES, writeForm } from "#client/console/content/forms/templates.ts";
import { listReleasedForms } from "#domain/forms/released-forms.ts";
import { compileDocuments } from "../support/documents.ts";
import { FORM_FILE, FORM_PAGE_FILE, formPage } from "../support/own-form.ts";

const withFields = (...fields) => `title: T\nfields: [${fields.join(", ")}]`;
const field = (name, more = "type: text") => `{ name: ${name}, label: L, ${more} }`;

async function listProblems(files) {
  const { problems } = await compileDocuments(files);
  return problems.map(({ code, path }) => `${code} ${path.join(".")}`);
}

test.for([
  ...["reference", "form", "nonce", "formVersion", "constructor", "toString", "id"].map((name) => [
    withFields(field(name)),
    "reserved_field_name fields.0.name",
  ]),
  [withFields(field("g-recaptcha-response")), "invalid_field_name fields.0.name"],
  [withFields(field("_charset_")), "invalid_field_name fields.0.name"],
  [withFields(field("a"), field("A")), "repeated_field fields.1.name"],
  [withFields(field("a", "type: phone"), field("aExtension")), "repeated_field fields.1.name"],
  [withFields(field("a", "type: colour")), "invalid_union fields.0.type"],
  [withFields(field("a", "type: text, requried: true")), "unrecognized_keys fields.0"],
  [withFields("{ name: a, type: text }"), "required fields.0.label"],
  [withFields("{ name: a, type: text, label: { de: B } }"), "custom fields.0.label.en"],
  [
    withFields(`{ name: a, type: text, label: { en: ${"a".repeat(201)} } }`),
    "too_big fields.0.label.en",
  ],
  [
    withFields("{ name: a, type: text, label: { textKey: form.no } }"),
    "unknown_text_key fields.0.label.textKey",
  ],
  [withFields('{ name: a, type: checkbox, label: "[b](/no)" }'), "broken_link fields.0.label"],
  [withFields(field("a", "type: number, min: 5, max: 4")), "empty_range fields.0.max"],
  [withFields(field("a", "type: date, earliest: 2027-02-30")), "invalid_day fields.0.earliest"],
  [withFields(field("a", "type: select, choices: [1, 1.10]")), "needs_quotes "],
  [withFields(field("a", "type: select, choices: []")), "too_small fields.0.choices"],
  [
    withFields(field("a", "type: select, choices: [b, { en: b }]")),
    "repeated_choice fields.0.choices.1",
  ],
  [
    withFields(field("a", "type: select, choices: [{ label: b }]")),
    "required fields.0.choices.0.value",
  ],
  [
    withFields(field("a", "type: checkboxes, choices: [b; c]")),
    "choice_separator fields.0.choices.0",
  ],
  [withFields(...Array.from({ length: 41 }, (_, at) => field(`a${at}`))), "too_big fields"],
  [`${withFields(field("a"))}\ndownload: { file: /media/no.pdf }`, "broken_link download.file"],
  [`${withFields(field("a"))}\ndownload: { file: /media/a.png }`, "invalid_download download.file"],
])("form %# has one problem, at its field", async ([text, problem]) => {
  expect(await listProblems({ [FORM_FILE]: text })).toEqual([problem]);
});

test("a form's file needs a plain name of its own, and the unsubscribe form only an address", async () => {
  const text = withFields(field("a"));
  for (const name of ["Demo.yaml", "demo.de.yaml", "a/b.yaml", "constructor.yaml", "demo.json"])
    expect(await listProblems({ [`content/forms/${name}`]: text })).toEqual(["invalid_name "]);
  expect(await listProblems({ "content/forms/a.yaml": text, "content/forms/a.yml": text })).toEqual(
    ["taken_path "],
  );
  expect(await listProblems({ "content/forms/unsubscribe.yaml": text })).toEqual([
    "invalid_opt_out fields",
  ]);
});

test("a site has its own forms, and a released one only where a page names it", async () => {
  const { value } = await compileDocuments({
    "content/forms/contact.yaml": withFields(field("a")),
    "content/pages/write.yaml": formPage("contact"),
    "content/pages/invite.yaml": formPage("invite"),
  });
  expect(value.release.forms).toEqual({
    contact: expect.objectContaining({ title: "T", page: "/write", isBuiltIn: false }),
    invite: expect.objectContaining({ page: "/invite", isBuiltIn: true }),
  });
  expect(await listProblems({ [FORM_PAGE_FILE]: formPage("contakt") })).toEqual([
    "unknown_form sections.0.form",
  ]);
});

test("the console's templates and the released forms compile as files", async () => {
  const forms = [...TEMPLATES, ...listReleasedForms()].map((form) => [
    `content/forms/${proposeName(form.name)}.yaml`,
    writeForm({ ...form, title: "T", download: undefined }),
  ]);
  const keys = forms.flatMap(([, text]) => text.match(/(?<=textKey: )\S+/g));
  const texts = JSON.stringify(Object.fromEntries(keys.map((key) => [key, "Words"])));
  expect(
    await listProblems({ ...Object.fromEntries(forms), "locales/en/site.json": texts }),
  ).toEqual([]);
});

test("in the editor a field's name follows its label until it is published, and stays unique", () => {
  const size = { type: "select", name: "teamSize", label: "Team size", choices: ["a"] };
  const form = { fields: [size] };
  const relabel = (label, published = []) =>
    completeEdit(form, [["fields", 0, "label"], label], published)[1];
  expect(relabel("Größe (2027)")).toMatchObject({ name: "grosse2027" });
  expect(relabel("Reference")).toMatchObject({ name: "reference2" });
  expect(relabel("規模")).toMatchObject({ name: "field" });
  expect(relabel("Size", ["teamSize"])).toBe("Size");
  expect(completeEdit(form, [["fields"], [size, size]], [])[1]).toEqual([
    size,
    { ...size, name: "teamSize2" },
  ]);
  expect(
    completeEdit(form, [["fields", 0], { type: "text", name: "name", label: "Your label" }], [])[1],
  ).toEqual({ type: "text", name: "teamSize", label: "Team size" });
});
