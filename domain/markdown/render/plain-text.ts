import { decodeEntities } from "../../text/entities.ts";
import { removeLabels } from "../labels.ts";

/** The marks of footnotes and the links back from them, which are no words of the text. */
const FOOTNOTE_LINKS = /<a class="footnote-[^>]*>.*?<\/a>/g;
const WITHIN_WORDS = /<\/?(a|abbr|code|del|em|ins|kbd|mark|small|strong|sub|sup|u|wbr)\b[^>]*>/g;

export function plainText(html: string): string {
  const text = removeLabels(html).replace(FOOTNOTE_LINKS, "").replace(WITHIN_WORDS, "");
  return decodeEntities(text.replace(/<[^>]*>/g, " "))
    .replace(/\s+/g, " ")
    .trim();
}
