import type { Path, Problem } from "../problems.ts";
import { contrast, formatContrast, TEXT_CONTRAST } from "./contrast.ts";

/** A text's colour and its ground, which together fall short of WCAG AA. */
interface WeakPair {
  text: string;
  ground: string;
  /** The nearest colour for the text that is enough. */
  better: string;
  /** Whether the site shows `better` already. */
  isReplaced: boolean;
}

/** The finding for the field at `path`, or none if the pair is fine. */
export function checkPair(path: Path, pair: WeakPair): Problem[] {
  const { text, ground, better, isReplaced } = pair;
  const ratio = contrast(text, ground);
  if (ratio >= TEXT_CONTRAST) return [];
  const remedy = isReplaced
    ? `The site shows ${better} in its place. Choose that, or a colour with more contrast.`
    : `Choose ${better} or a darker colour.`;
  const message = `${text} on ${ground} has a contrast of ${formatContrast(ratio)}, and text needs ${TEXT_CONTRAST}:1 (WCAG AA). ${remedy}`;
  const details = { found: text, expected: better, contrast: { ratio, ground, isReplaced } };
  return [{ path, code: "low_contrast", message, ...details }];
}
