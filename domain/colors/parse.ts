import { formatHex, modeHsl, modeRgb, parse, useMode as addMode } from "culori/fn";
import { mix, WHITE } from "./contrast.ts";

addMode(modeRgb);
addMode(modeHsl);

export interface ParsedColor {
  /** As it shows on white. */
  hex: string;
  isOpaque: boolean;
}

/** Reads hex, `rgb()`, `hsl()` and the names of CSS. */
export function parseColor(text: string): ParsedColor | undefined {
  const color = parse(text.trim().toLowerCase());
  if (!color) return undefined;
  const { alpha = 1 } = color;
  return { hex: mix(formatHex(color), WHITE, alpha), isOpaque: alpha === 1 };
}
