import { clampChroma, formatHex, modeOklch, modeRgb, useMode as addMode } from "culori/fn";
import type { BrandColors } from "./brand.ts";

addMode(modeRgb);
const toOklch = addMode(modeOklch);

const AMBER = "#ffb454";
const ROSE = "#ff9fb2";

/** Colours of the primary's hue. OKLCH makes each look as light in one hue as in another. */
export function deriveColors(primary: string): BrandColors {
  const { c: chroma = 0, h = 0 } = toOklch(primary) ?? {};
  const shade = (l: number, most: number): string =>
    formatHex(clampChroma({ mode: "oklch", l, c: Math.min(chroma, most), h }, "oklch"));
  // A sale must not look like the rest of an orange or yellow site.
  const isWarm = chroma > 0.05 && h > 40 && h < 110;
  return {
    ink: shade(0.21, 0.02),
    primary,
    soft: shade(0.83, 0.09),
    deep: shade(0.44, 0.06),
    accent: isWarm ? ROSE : AMBER,
  };
}
