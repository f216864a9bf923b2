import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FIELD_LIMITS, fieldNames, FORM_FIELDS, FORM_NAMES } from "#domain/forms/definitions.ts";
import { validateForm } from "#domain/forms/schemas.ts";
import { FORMS } from "../support/forms.ts";
import { check } from "../support/property.ts";

function checkField(name, typed) {
  const form = FORM_NAMES.find((one) => fieldNames(one).includes(name));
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
  ["phone", "+1 (202) 555-0100", "+12025550100"],
  ["phone", "01.23.45.67.89", "0123456789"],
  ["phone", "030/123\u00a045–67", "0301234567"],
  ["phone", "\u202a+٩٧١ ٥٠ ١٢٣\u202c", "+97150123"],
  ["phone", "＋８１ ３－１２３４", "+8131234"],
  ["phone", "  ", undefined],
  ["country", "de", "DE"],
  ["licenseAmount", "1,000", "1000"],
  ["licenseAmount", "100 000", "100000"],
  ["licenseAmount", "０７", "7"],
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
  ["phone", "phone", ["call me", "+", "()", "123 ext. 4"]],
  ["country", "choice", ["XX", "Germany"]],
  ["licenseAmount", "number", ["0", "-5", "2.5", "1e3", "ten", "100001"]],
  ["website", "website", ["javascript:alert(1)", "ftp://example.com", "my blog", "a@example.com"]],
])("%s gives the error %s for each of %j", (name, error, values) => {
  expect(values.map((typed) => checkField(name, typed))).toEqual(values.map(() => ({ error })));
});

test.each(["name", "company", "comment"])("%s takes its limit and not one more", (name) => {
  const longest = "語".repeat(FIELD_LIMITS[name]);
  expect(checkField(name, longest)).toBe(longest);
  expect(checkField(name, `${longest}a`)).toEqual({ error: "tooLong" });
});

test.each(FORM_NAMES)(
  "the %s form names each required field, and keeps no other form's",
  (form) => {
    const required = fieldNames(form).filter((name) => FORM_FIELDS[form][name] === "required");
    expect(validateForm(form, {})).toEqual({
      errors: Object.fromEntries(required.map((name) => [name, "required"])),
    });
    expect(validateForm(form, { ...FORMS[form].fields, role: "admin" })).toEqual({
      values: FORMS[form].fields,
    });
  },
);

test("whatever is typed into a field is either refused by name or stored in a settled form", async () => {
  const anyField = fc.constantFrom(...Object.keys(FIELD_LIMITS));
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

test("a phone number keeps its digits whatever stands between them", async () => {
  const part = fc.tuple(fc.nat(9), fc.constantFrom("", " ", "-", ".", "(", ")"));
  await check(
    fc.property(fc.array(part, { minLength: 1, maxLength: 15 }), (parts) => {
      const digits = parts.map(([digit]) => digit).join("");
      expect(checkField("phone", `+${parts.flat().join("")}`)).toBe(`+${digits}`);
    }),
  );
});

test("an address is stored alike in any case and with spaces around it", async () => {
  await check(
    fc.property(fc.emailAddress(), (address) => {
      expect(checkField("email", ` ${address.toUpperCase()} `)).toBe(address);
    }),
  );
});
