import {
  BLACK,
  chooseText,
  contrast,
  mix,
  SHAPE_CONTRAST,
  shiftUntilClear,
  WHITE,
} from "../colors/contrast.ts";
import type { Brand, BrandColors } from "./brand.ts";

/** Each is a placeholder too. `onX` is the text for a ground of X, and `xOnDark` is X for dark grounds. */
export interface Palette extends BrandColors {
  /** Light grounds. */
  tint: string;
  haze: string;
  /** The primary colour as text on light grounds. */
  strong: string;
  /** Dark grounds beside the ink. */
  night: string;
  glow: string;
  onPrimary: string;
  onSoft: string;
  onAccent: string;
  primaryOnDark: string;
  softOnDark: string;
  accentOnDark: string;
}

/** The darkest of the light grounds that text stands on. The grey stands for the console's notices. */
export function listLightGrounds({ primary, accent }: BrandColors): string[] {
  return [mix(primary, WHITE, 0.22), mix(accent, WHITE, 0.3), "#eeeeee"];
}

/** The lightest of the dark ones. The last is a gradient's, where text reaches into it. */
export function listDarkGrounds({
  ink,
  night,
  glow,
  strong,
}: Pick<Palette, "ink" | "night" | "glow" | "strong">): string[] {
  return [ink, night, glow, mix(strong, ink, 0.55)];
}

/** The brand's five colours and the shades that follow from them. Every text among them reaches WCAG AA. */
export function buildPalette({ colors }: Pick<Brand, "colors">): Palette {
  const { primary, soft, accent } = colors;
  const light = listLightGrounds(colors);
  const darken = (color: string): string => shiftUntilClear(color, BLACK, light);
  // The ink is both the text on light grounds and the ground of dark bands.
  const ink = darken(colors.ink);
  const strong = darken(primary) === primary ? primary : darken(mix(primary, ink, 0.66));
  const night = darken(mix(primary, ink, 0.13));
  const glow = darken(mix(primary, ink, 0.26));
  const dark = listDarkGrounds({ ink, night, glow, strong });
  const softOnDark = shiftUntilClear(soft, WHITE, dark);
  const standsOut = [ink, night].every((ground) => contrast(primary, ground) >= SHAPE_CONTRAST);
  return {
    ...colors,
    ink,
    tint: mix(primary, WHITE, 0.075),
    haze: mix(primary, WHITE, 0.22),
    strong,
    night,
    glow,
    onPrimary: chooseText(primary, ink),
    onSoft: chooseText(soft, ink),
    onAccent: chooseText(accent, ink),
    primaryOnDark: standsOut ? primary : softOnDark,
    softOnDark,
    accentOnDark: shiftUntilClear(accent, WHITE, [...dark, mix(strong, ink, 0.7)]),
  };
}
