import type { Node } from "@tiptap/pm/model";
import { TextSelection } from "@tiptap/pm/state";
import type { ChainedCommands, Command, Editor } from "@tiptap/react";
import { playerAddress, watchAddress, type Video } from "#domain/embeds/address.ts";
import { escapeMarkup } from "#domain/text/escape.ts";

/** Gives the mark the next number that is free, and leaves the cursor in its note at the end of the text. */
const addFootnote: Command = ({ tr, state: { schema } }) => {
  const { $to } = tr.selection;
  if (!$to.parent.inlineContent || $to.parent.type.spec.code) return false;
  const numbers = [0];
  tr.doc.descendants(({ attrs }) => void numbers.push(Number(attrs["label"]) || 0));
  const label = String(numbers.reduce((a, b) => Math.max(a, b)) + 1);
  tr.insert($to.pos, schema.node("footnoteMark", { label }));
  // The editor keeps an empty paragraph at the end, to click into.
  const last = tr.doc.lastChild;
  const end =
    tr.doc.content.size -
    (last?.type.name === "paragraph" && last.childCount === 0 ? last.nodeSize : 0);
  tr.insert(end, schema.node("footnote", { label }, schema.node("paragraph")));
  tr.setSelection(TextSelection.create(tr.doc, end + 2)).scrollIntoView();
  return true;
};

export const insertFootnote = (chain: ChainedCommands): ChainedCommands =>
  chain.command(addFootnote);

/** The position of the first node of a type that has this label. */
function findLabelled(document: Node, type: string, label: string): number | undefined {
  let found: number | undefined;
  document.descendants((node, position) => {
    if (node.type.name === type && node.attrs["label"].toLowerCase() === label.toLowerCase())
      found ??= position;
  });
  return found;
}

/** Moves the cursor to just after a note's mark, or to the start of the note. */
export function goToFootnote(
  editor: Editor,
  type: "footnote" | "footnoteMark",
  label: string,
): void {
  const position = findLabelled(editor.state.doc, type, label);
  if (position !== undefined) editor.commands.focus(position + (type === "footnote" ? 2 : 1));
}

/** Removes the note and all its marks. */
export function removeFootnote(editor: Editor, label: string): void {
  const remove: Command = ({ tr }) => {
    for (const type of ["footnote", "footnoteMark"])
      for (let at; (at = findLabelled(tr.doc, type, label)) !== undefined;)
        tr.delete(at, at + (tr.doc.nodeAt(at)?.nodeSize ?? 1));
    return true;
  };
  editor.chain().focus().command(remove).run();
}

/** Takes all of a callout's text out of it, wherever the cursor is. */
export const unwrapCallout: Command = ({ tr }) => {
  const { $from } = tr.selection;
  for (let { depth } = $from; depth > 0; depth--) {
    if ($from.node(depth).type.name !== "callout") continue;
    tr.replaceWith($from.before(depth), $from.after(depth), $from.node(depth).content);
    tr.setSelection(TextSelection.near(tr.doc.resolve($from.pos - 1)));
    return true;
  }
  return false;
};

/** The iframe that any other Markdown program shows as that video too. */
export function describeVideo(video: Video, title: string): Record<string, string> {
  const src = video.isUpright
    ? watchAddress(video)
    : playerAddress(video).replace(/autoplay=1&?/, "");
  const named = title ? ` title="${escapeMarkup(title)}"` : "";
  return { source: `<iframe src="${src}"${named}></iframe>`, address: watchAddress(video), title };
}
