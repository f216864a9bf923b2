import { getSchema } from "@tiptap/core";
import { Transform } from "@tiptap/pm/transform";
import { OpenedText } from "#client/console/content/articles/markdown/opened-text.ts";
import { EXTENSIONS } from "#client/console/content/articles/markdown/schema.ts";

export const schema = getSchema(EXTENSIONS);
export const openText = (text) => new OpenedText(schema, text);

/** Opens a text as the editor does, and writes it back once for each `step`th word, as CHANGED. */
export function* editEachWord(text, step = 1) {
  const opened = openText(text);
  const words = [];
  opened.document.descendants((node, start) => {
    for (const { 0: word, index } of node.text?.matchAll(/[a-z]{2,}/gi) ?? [])
      words.push({ word, from: start + index, marks: node.marks });
  });
  for (const { word, from, marks } of words.filter((_, at) => at % step === 0)) {
    const edit = new Transform(opened.document);
    edit.replaceWith(from, from + word.length, schema.text("CHANGED", marks));
    yield { word, written: opened.write(edit.doc) };
  }
}
