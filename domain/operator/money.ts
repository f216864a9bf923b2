import { parseHundredths } from "../text/numbers.ts";
import { InputError } from "./input-error.ts";

/** 799 as 7.99. */
export const formatAmount = (hundredths: number): string => (hundredths / 100).toFixed(2);

/** 7.99 or 7,99 as 799. */
export function parseAmount(typed: string): number {
  const hundredths = parseHundredths(typed);
  if (hundredths === undefined) throw new InputError("Expected a price such as 7.99 or 1188.");
  return hundredths;
}
