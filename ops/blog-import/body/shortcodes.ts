import { asText, dig } from "../source/data.ts";
import { toRange, type Passage } from "./passage.ts";
import {
  convertElements,
  outdent,
  pairTags,
  readArguments,
  type Element,
  type Tag,
} from "./tags.ts";
import { findCode } from "./tree.ts";

const SHORTCODE = /\{\{[<%]\s*(\/?)\s*([\w./-]*\w)((?:(?!\{\{[<%])[^])*?)(\/?)\s*[>%]\}\}/g;
/** How Hugo's authors write a shortcode that is to be shown, not run. */
const SHOWN = /(?<=\{\{[<%])\/\*((?:(?!\{\{[<%]\/\*)[^])*?)\*\/(?=[>%]\}\})/g;

/** Turns Hugo's shortcodes into Markdown. `params` are the post's fields, and then the site's. */
export function convertShortcodes(passage: Passage, params: readonly unknown[]): void {
  passage.edit(
    scan(passage).flatMap(({ open: { name, listed, start, end } }) => {
      const keys = name === "param" ? (listed[0]?.split(".") ?? []) : [];
      const text = params.map((data) => asText(dig(data, ...keys))).find(Boolean);
      return text ? { start, end, text } : [];
    }),
  );
  // Indentation is part of the code that these hold.
  outdent(
    passage,
    scan(passage).filter(({ open }) => !/highlight|code/.test(open.name)),
  );
  passage.edit(convertElements(passage, scan(passage)));
  passage.replace(SHOWN, ([, shortcode]) => shortcode);
}

function scan({ text }: Passage): Element[] {
  const isCode = findCode(text, { indented: false });
  const tags = [...text.matchAll(SHORTCODE)].flatMap((match): Tag | [] => {
    const [, closes, name = "", rest = "", isSingle] = match;
    const kind = closes ? "close" : isSingle ? "single" : "open";
    return isCode(match.index) ? [] : { ...toRange(match), name, kind, ...readArguments(rest) };
  });
  return pairTags(tags);
}
