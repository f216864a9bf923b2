/** Marks that only ever stand between groups of digits: spaces, apostrophes and the Arabic one. */
const PLAIN_GROUPS = /^[1-9]\d{0,2}([\s'’٬])\d{3}(\1\d{3})*(?![\d\s'’٬])/;
/** Groups in a whole number, where a comma or point cannot start a fraction. India groups by two. */
const WHOLE_GROUPS = /^[1-9](\d{0,2}([,.،])\d{3}(\2\d{3})*|\d?(,\d\d)+,\d{3})$/;

/** The value of a digit in any script. Unicode keeps each set of ten together, starting at zero. */
function digitValue(digit: string): string {
  let zero = digit.codePointAt(0) ?? 0;
  const own = zero;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((own - zero) % 10);
}

/**
 * Undoes other scripts' digits, full-width forms and the invisible marks that come with pasting.
 * Unlike NFKC it leaves ² and ½ alone, which would otherwise join the digits beside them.
 */
export function normaliseDigits(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, digitValue)
    .trim();
}

const withoutMarks = (grouped: string): string => grouped.replace(/\D/g, "");

function normaliseNumber(typed: string): string {
  return normaliseDigits(typed).replace(PLAIN_GROUPS, withoutMarks);
}

/** A whole number in any script's digits, with or without marks between its thousands. */
export function parseWholeNumber(typed: string): number | undefined {
  const digits = normaliseNumber(typed).replace(WHOLE_GROUPS, withoutMarks);
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

/** A number with up to two decimals, in hundredths. 1,188 and 1.188 are refused as ambiguous. */
export function parseHundredths(typed: string): number | undefined {
  const [, whole, fraction = ""] =
    /^(\d{1,9})(?:[.,٫](\d{0,2}))?$/.exec(normaliseNumber(typed)) ?? [];
  return whole === undefined ? undefined : Number(whole + fraction.padEnd(2, "0"));
}
