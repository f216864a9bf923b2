import { InputError } from "./input-error.ts";

/** 799 as 7.99. */
export const formatAmount = (hundredths: number): string => (hundredths / 100).toFixed(2);

/** 7.99 or 7,99 as 799. A thousands separator is refused, since 1,188 could mean either. */
export function parseAmount(typed: string): number {
  const [, whole, fraction = ""] = /^(\d{1,9})(?:[.,](\d{0,2}))?$/.exec(typed.trim()) ?? [];
  if (whole === undefined) throw new InputError("Expected a price such as 7.99 or 1188.");
  return Number(whole) * 100 + Number(fraction.padEnd(2, "0"));
}
