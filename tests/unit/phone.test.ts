import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readPhone } from "#domain/forms/phone.ts";
import { check } from "../support/property.ts";

test.each([
  ["+44 (0)20 7946-0958", "+442079460958"],
  ["(+44) (0) 20 7946 0958", "+442079460958"],
  ["0044 [0]20 7946 0958", "00442079460958"],
  ["(0)20 7946 0958", "02079460958"],
  ["++49 (0)30 / 123 45 67", "+49301234567"],
  ["+39 (06) 1234 5678", "+390612345678"],
  ["+38 (044) 123-45-67", "+380441234567"],
  ["+46 (8) 123 456 78", "+46812345678"],
  ["+1 (202) 555-0100", "+12025550100"],
  ["202/555-0100", "2025550100"],
  ["01.23.45.67.89", "0123456789"],
  ["030/123\u00a045–67", "0301234567"],
  ["\u202a+٩٧١ ٥٠ ١٢٣\u202c", "+97150123"],
  ["＋８１（０）３ー１２３４", "+8131234"],
  ["tel:+1-202-555-0100;ext=7", "+12025550100", "7"],
  ["(555) 123-4567 ext. 12", "5551234567", "12"],
  ["030 123456 (Durchwahl 12)", "030123456", "12"],
])("%j is the number %s", (typed, number, extension) => {
  expect(readPhone(typed)).toEqual({ number, extension });
});

test.each([
  ["phone", ["call me", "+", "ext. 12", "1-800-FLOWERS", "555 1234²", "555-1234, 12", "49+30"]],
  ["phoneSeveral", ["030 1234567 / 030 7654321", "030 1234567/68", "123456/57", "1234/5678"]],
  ["phoneSeveral", ["555-1234 555-5678", "555-1234 or 555-5678", "+4930123456 +4930654321"]],
  ["phoneBrackets", ["+44 (020) 7946 0958", "44 (0)20 7946 0958", "+39 (0)347 1234567"]],
  ["phoneBrackets", ["+36 (06) 1 234 5678", "+7 (8) 495 123-45-67", "030 1234567 (68)"]],
])("the answer is %s for each of %j", (error, numbers) => {
  expect(numbers.map(readPhone)).toEqual(numbers.map(() => ({ error })));
});

const digits = (minLength, maxLength) =>
  fc.stringMatching(new RegExp(`^[1-9]\\d{${minLength - 1},${maxLength - 1}}$`));

/** A number, one of the ways in which people write it, and whether that way is beyond doubt. */
const writtenNumber = fc
  .record({
    country: fc.constantFrom("1", "7", "33", "39", "44", "49", "81", "225", "353", "971"),
    area: digits(2, 4),
    local: fc.tuple(digits(3, 4), digits(3, 4)),
    gap: fc.constantFrom("", " ", "-", ".", " – "),
    style: fc.nat(7),
  })
  .map(({ country, area, local, gap, style }) => {
    const ownZero = ["39", "225"].includes(country) ? "0" : "";
    const abroad = `+${country}${ownZero}${area}${local.join("")}`;
    const home = `0${area}${local.join("")}`;
    const [start, number, isPlain] = [
      [`+${country}${gap}${ownZero}${area}${gap}`, abroad, true],
      [`(+${country}) (${ownZero}${area}) `, abroad, true],
      [`+${country} ${ownZero}${area}/`, abroad, true],
      [`+${country}${gap}(0)${area}${gap}`, abroad, !ownZero],
      [`+${country} (0${area}) `, abroad, false],
      [`0${area}${gap}`, home, true],
      [`(0${area}) `, home, true],
      [`0${area} / `, home, true],
    ][style];
    const fits = number.length <= 16;
    return { typed: start + local.join(gap), number, isPlain: isPlain && fits };
  });

test("a number is never changed into another, and one that is plainly written is taken", async () => {
  const ending = fc.option(fc.tuple(fc.constantFrom(" ext. ", "x", " #"), digits(1, 4)));
  await check(
    fc.property(writtenNumber, ending, ({ typed, number, isPlain }, extension) => {
      const read = readPhone(typed + (extension?.join("") ?? ""));
      const isRefused = "error" in read && !isPlain;
      expect(read).toEqual(
        isRefused ? { error: read.error } : { number, extension: extension?.[1] },
      );
    }),
    2000,
  );
});

test("two numbers, or a number with a second ending, are never joined", async () => {
  const either = fc.constantFrom("/", " / ", ", ", "; ", " or ", " | ");
  const second = fc.oneof(
    fc.tuple(
      fc.oneof(either, fc.constantFrom(" ", "\n", " - ")),
      writtenNumber.map(({ typed }) => typed),
    ),
    fc.tuple(either, digits(1, 4)),
  );
  await check(
    fc.property(writtenNumber, second, ({ typed }, more) => {
      expect(readPhone(typed + more.join(""))).toHaveProperty("error");
    }),
    2000,
  );
});
