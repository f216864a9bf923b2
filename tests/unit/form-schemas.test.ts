import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findReleasedForm, listReleasedForms } from "#domain/forms/released-forms.ts";
import { validateForm as validate } from "#domain/forms/validate.ts";
import { FORMS } from "../support/forms.ts";
import { check } from "../support/property.ts";

const NOW = Date.parse("2026-06-15T12:00:00Z");
const RELEASED = listReleasedForms();
const validateForm = (name, typed) => validate(findReleasedForm(name), typed, NOW);

function checkField(name, typed) {
  const form = RELEASED.find(({ fields }) => fields.some((one) => one.name === name)).name;
  const { values, errors } = validateForm(form, { ...FORMS[form].fields, [name]: typed });
  return errors ? { error: errors[name] } : values[name];
}

test.each([
  ["name", "  Zoë   O'Brien-Łęcka ", "Zoë O'Brien-Łęcka"],
  ["name", "山田\u3000太郎", "山田 太郎"],
  ["name", "李", "李"],
  ["name", "علی\u200cرضا", "علی\u200cرضا"],
  ["name", "Jose\u0301\r\nBcc: x\0", "José Bcc: x"],
  ["email", " Ada+News@Example.COM\n", "ada+news@example.com"],
  ["email", "ada @ example.com", "ada@example.com"],
  ["email", "Ada Okafor < ada@example.com >", "ada@example.com"],
  ["email", "mailto:ada@example.com", "ada@example.com"],
  ["email", "\u200eａｄａ＠example.com", "ada@example.com"],
  ["email", "o’brien@example.co.uk", "o'brien@example.co.uk"],
  ["email", "jürgen@münchen.example", "jürgen@münchen.example"],
  ["phone", "+44 (0)20 7946-0958", "+442079460958"],
  ["phone", "  ", undefined],
  ["country", "de", "DE"],
  ["licenseAmount", "1,000", "1000"],
  ["licenseAmount", "100 000", "100000"],
  ["licenseAmount", "０７", "7"],
  ["licenseAmount", "١٬٥٠٠", "1500"],
  ["website", "example.com/@ada", "https://example.com/@ada"],
  ["website", "http://www.example.com?a=1", "http://www.example.com?a=1"],
  ["comment", "One\r\n\r\n\t<b>two</b> 🙂", "One\n\n\t<b>two</b> 🙂"],
])("%s typed as %j is stored as %j", (name, typed, stored) => {
  expect(checkField(name, typed)).toBe(stored);
});

test.each([
  ["name", "required", [" \t\n", "\0"]],
  ["email", "email", ["ada", "ada@example", "a@b@example.com", "ada okafor@example.com"]],
  ["email", "email", ["ada.@example.com", "ada@example..com", "a@example.com, b@example.com"]],
  ["phone", "phone", ["call me", "+", "()"]],
  ["phone", "phoneSeveral", ["555-1234 / 555-5678"]],
  ["contactEmail", "ownEmail", ["ada@example.com", " Ada <ADA@example.com>"]],
  ["country", "choice", ["XX", "Germany"]],
  ["licenseAmount", "number", ["0", "-5", "2.5", "1e3", "ten", "100001", "10²", "١٫٥٠٠"]],
  ["website", "website", ["javascript:alert(1)", "ftp://example.com", "my blog", "a@example.com"]],
])("%s gives the error %s for each of %j", (name, error, values) => {
  expect(values.map((typed) => checkField(name, typed))).toEqual(values.map(() => ({ error })));
});

test.each([
  ["name", 200],
  ["company", 200],
  ["comment", 5000],
])("%s takes %i characters and not one more", (name, limit) => {
  const longest = "語".repeat(limit);
  expect(checkField(name, longest)).toBe(longest);
  expect(checkField(name, `${longest}a`)).toEqual({ error: "tooLong" });
});

test.each(RELEASED)(
  "the $name form names each required field, and keeps no other form's",
  ({ name: form, fields }) => {
    const required = fields.filter((field) => field.required).map(({ name }) => name);
    expect(validateForm(form, {})).toEqual({
      errors: Object.fromEntries(required.map((name) => [name, "required"])),
    });
    expect(validateForm(form, { ...FORMS[form].fields, role: "admin" })).toEqual({
      values: FORMS[form].fields,
    });
  },
);

test("whatever is typed into a field is either refused by name or stored in a settled form", async () => {
  const anyField = fc.constantFrom(
    ...new Set(RELEASED.flatMap(({ fields }) => fields.map(({ name }) => name))),
  );
  const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.emailAddress(), fc.webUrl());
  await check(
    fc.property(anyField, anyText, (name, typed) => {
      const stored = checkField(name, typed);
      const again = typeof stored === "string" ? stored : typed;
      expect(checkField(name, again)).toEqual(stored);
      expect(stored).not.toEqual({ error: undefined });
    }),
    1000,
  );
});

test("an extension is stored beside its number", () => {
  const { values } = validateForm("contact", { ...FORMS.contact.fields, phone: "555-1234 x12" });
  expect(values).toMatchObject({ phone: "5551234", phoneExtension: "12" });
});

test("inviting oneself is named in the same round as other errors, and never hides a typo", () => {
  const own = { email: "ada@example.com", contactEmail: "ada@example.com" };
  expect(validateForm("referral", own).errors).toEqual({
    name: "required",
    company: "required",
    contactEmail: "ownEmail",
  });
  expect(validateForm("invite", { email: "ada", contactEmail: "ada" }).errors).toEqual({
    email: "email",
    contactEmail: "email",
  });
});

test("an address is stored alike in any case and with spaces around it", async () => {
  await check(
    fc.property(fc.emailAddress(), (address) => {
      expect(checkField("email", ` ${address.toUpperCase()} `)).toBe(address);
    }),
  );
});

const CHOICES = ["1, 2", "b", "c"].map((value) => ({ value, label: value }));

test.each([
  [{ type: "text", maxLength: 3 }, "abcd", { error: "tooLong" }],
  [{ type: "number" }, "0", "0"],
  [{ type: "number", min: 5, max: 9 }, "4", { error: "numberRange" }],
  [{ type: "number", decimals: true }, "12,50", "12.5"],
  [{ type: "number", decimals: true }, "1.188", { error: "decimal" }],
  [{ type: "date" }, "1961-02-28", "1961-02-28"],
  [{ type: "date" }, "2027-02-29", { error: "date" }],
  [{ type: "date" }, "2027-13-01", { error: "date" }],
  [{ type: "date" }, "04/05/2027", { error: "date" }],
  [{ type: "date", earliest: "today" }, "2026-06-15", "2026-06-15"],
  [{ type: "date", earliest: "today" }, "2026-06-14", { error: "dateEarly" }],
  [{ type: "date", latest: "today" }, "2026-06-16", "2026-06-16"],
  [{ type: "date", latest: "2026-01-01" }, "2026-01-02", { error: "dateLate" }],
  [{ type: "select", choices: CHOICES }, "1, 2", "1, 2"],
  [{ type: "radios", choices: CHOICES }, "b\nc", { error: "choice" }],
  [{ type: "radios", choices: CHOICES, required: true }, "", { error: "choice" }],
  [{ type: "checkboxes", choices: CHOICES }, "c\n1, 2\nc", "1, 2; c"],
  [{ type: "checkboxes", choices: CHOICES }, "c\nd", { error: "choice" }],
  [{ type: "checkbox" }, "yes", "yes"],
  [{ type: "checkbox" }, "", undefined],
  [{ type: "checkbox", required: true }, "no", { error: "choice" }],
  [{ type: "checkbox", required: true }, "", { error: "tick" }],
])("the field %j makes of %j: %j", (field, answer, expected) => {
  const { values, errors } = validate({ fields: [{ name: "answer", ...field }] }, { answer }, NOW);
  expect(errors ? { error: errors.answer } : values.answer).toEqual(expected);
});
