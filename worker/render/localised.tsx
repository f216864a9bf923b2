import type { ReactNode } from "react";
import { pickText, SOURCE_LANGUAGE, type LocalisedText } from "#domain/text/localised.ts";
import { useRenderContext } from "./context.tsx";

/** A missing translation is marked as English, so that a screen reader pronounces it as such. */
export function Localised({ text }: { text: LocalisedText }): ReactNode {
  const { code } = useRenderContext().language;
  const picked = pickText(text, code);
  const isMissing = typeof text !== "string" && !(code in text);
  return isMissing ? <span lang={SOURCE_LANGUAGE}>{picked}</span> : picked;
}
