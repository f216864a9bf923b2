import { contrast } from "../colors/contrast.ts";
import { checkPair } from "../colors/weak-pair.ts";
import type { ConsentConfig } from "../config/consent.ts";
import { formatWithFile, type Problem } from "../problems.ts";
import type { Brand } from "./brand.ts";
import { buildPalette, listLightGrounds } from "./palette.ts";
import { checkWidget } from "./widget.ts";

const NO_DARK_LOGO: Problem = {
  path: ["logoDark"],
  code: "no_dark_logo",
  message:
    "the logo has no variant for dark backgrounds, so it stands on a white plate there. Name a light version, or the same file if it reads on dark.",
};

/** The warnings of a brand. The ink is its only colour that must serve as text as it is. */
export function checkBrand(brand: Brand): Problem[] {
  const { ink } = brand.colors;
  const [ground = ink] = listLightGrounds(brand.colors).toSorted(
    (one, other) => contrast(one, ink) - contrast(other, ink),
  );
  const better = buildPalette(brand).ink;
  return [
    ...checkPair(["colors", "ink"], { text: ink, ground, better, isReplaced: true }),
    ...(brand.logoFile && !brand.logoDarkFile ? [NO_DARK_LOGO] : []),
  ];
}

/** For `doctor`: a line for each pair of the brand's or the banner's colours that falls short of WCAG AA. */
export function listContrastFaults(brand: Brand, widget: ConsentConfig["widget"]): string[] {
  const own = checkBrand(brand).filter(({ contrast: pair }) => pair);
  return [
    ...own.map((one) => formatWithFile({ ...one, file: "content/brand.yaml" })),
    ...checkWidget(widget, brand).map((one) => formatWithFile({ ...one, file: "config:consent" })),
  ];
}
