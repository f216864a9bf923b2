import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseHundredths, parseWholeNumber } from "#domain/text/numbers.ts";
import { check } from "../support/property.ts";

const LOCALES = ["en", "en-IN", "de", "de-CH", "fr", "sv", "ar-EG", "fa", "bn", "mr", "my"].concat(
  ["fullwide", "thai"].map((digits) => `en-u-nu-${digits}`),
);
const anyLocale = fc.constantFrom(...LOCALES);

test("a whole number is read as any language writes it", async () => {
  await check(
    fc.property(anyLocale, fc.nat(99_999_999), (locale, number) => {
      expect(parseWholeNumber(number.toLocaleString(locale))).toBe(number);
    }),
    1000,
  );
});

test.each([
  "",
  "2.5",
  "1,50",
  "0,500",
  "1.000,000",
  "1 000,000",
  "12 34",
  "١٫٥٠٠",
  "10²",
  "1½",
  "-1",
])("%j is no whole number", (typed) => expect(parseWholeNumber(typed)).toBeUndefined());

test.each([
  ["٧٫٩٩", 799],
  ["１２．５", 1250],
  ["1 188,00", 118_800],
  ["1’188.5", 118_850],
  ["١٬١٨٨", 118_800],
  ["10.000", undefined],
  ["10,000", undefined],
])("%j in hundredths is %s", (typed, hundredths) => {
  expect(parseHundredths(typed)).toBe(hundredths);
});

test("an amount in any language is read as written or refused, and never misread", async () => {
  await check(
    fc.property(anyLocale, fc.nat(999_999), (locale, hundredths) => {
      const typed = (hundredths / 100).toLocaleString(locale);
      const allowed = hundredths < 100_000 ? [hundredths] : [hundredths, undefined];
      expect(allowed).toContain(parseHundredths(typed));
    }),
    1000,
  );
});
