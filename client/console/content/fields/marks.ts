/** A text of Markdown, and the part of it that is selected. */
export interface Selection {
  text: string;
  start: number;
  end: number;
}

/** Markdown takes no space inside a mark, and a double click selects the one after a word. */
function trimSelection({ text, start, end }: Selection): Selection {
  const selected = text.slice(start, end);
  const from = end - selected.trimStart().length;
  return { text, start: from, end: from + selected.trim().length };
}

/** Puts `*` or `**` around the selection, or takes it away. */
export function toggleMark(selection: Selection, mark: string): Selection {
  const { text, start, end } = trimSelection(selection);
  const [before, selected, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const stars = Math.min(/\**$/.exec(before)?.[0].length ?? 0, /^\**/.exec(after)?.[0].length ?? 0);
  const isMarked = stars === mark.length || stars === 3;
  const [head, tail] = isMarked
    ? [before.slice(0, -mark.length), after.slice(mark.length)]
    : [before + mark, mark + after];
  return { text: head + selected + tail, start: head.length, end: head.length + selected.length };
}

/** Starts each selected line with a prefix such as "- ", or takes it away if all have it. */
export function togglePrefix({ text, start, end }: Selection, prefix: string): Selection {
  const from = text.slice(0, start).lastIndexOf("\n") + 1;
  const to = `${text}\n`.indexOf("\n", Math.max(end - 1, start));
  const lines = text.slice(from, to).split("\n");
  const isMarked = lines.every((line) => line.startsWith(prefix));
  const block = lines
    .map((line) => (isMarked ? line.slice(prefix.length) : prefix + line))
    .join("\n");
  const caret = from + block.length;
  return { text: text.slice(0, from) + block + text.slice(to), start: caret, end: caret };
}

/** The link that the selection touches, or else the selected words with no address yet. */
export function findLink(selection: Selection): Selection & { words: string; href: string } {
  const { text, start, end } = trimSelection(selection);
  for (const { 0: whole, 1: words = "", 2: href = "", index } of text.matchAll(
    /\[([^[\]]*)\]\(([^()]*)\)/g,
  ))
    if (index <= end && start < index + whole.length && (index < end || start === end))
      return { text, start: index, end: index + whole.length, words, href };
  return { text, start, end, words: text.slice(start, end), href: "" };
}

/** An empty address takes the link away and keeps its words. */
export function setLink(selection: Selection, href: string): Selection {
  const { text, start, end, words } = findLink(selection);
  const address = href.replace(/[ ()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const shown = words || (href && "link");
  const from = href ? start + 1 : start;
  const link = href ? `[${shown}](${address})` : shown;
  return {
    text: text.slice(0, start) + link + text.slice(end),
    start: from,
    end: from + shown.length,
  };
}
