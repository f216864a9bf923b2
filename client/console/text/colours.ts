import { formatContrast, TEXT_CONTRAST } from "#domain/colors/contrast.ts";
import type { Mistake } from "#domain/problems.ts";

/** A finding about a colour or a logo, as a sentence for a marketer. Undefined for any other. */
export function describeColourProblem(problem: Mistake): string | undefined {
  const { code, found, expected, contrast } = problem;
  if (contrast) {
    const remedy = contrast.isReplaced
      ? `The site shows ${expected} in its place.`
      : `Choose ${expected} or a darker colour.`;
    return `${found} is hard to read on ${contrast.ground}: the contrast is ${formatContrast(contrast.ratio)}, and WCAG AA asks for ${TEXT_CONTRAST}:1. ${remedy}`;
  }
  const sentences: Record<string, string> = {
    invalid_color: `“${found}” is not a colour that the site can use. Pick one, or type one such as #0b5d3b.`,
    invalid_logo: "Choose an SVG or a PNG file.",
    logo_needed: "Choose the logo itself first, or remove this one.",
    no_dark_logo:
      "Without this, the logo stands on a white plate wherever the background is dark. If it reads well there as it is, choose the same file.",
  };
  return sentences[code];
}
