import type { FindingCode, Note } from "../source/findings.ts";

export interface Range {
  start: number;
  end: number;
}

export interface Edit extends Range {
  text: string;
}

/** A post's text while it is converted. Each line remembers its line in the old file. */
export class Passage {
  #text: string;
  #sourceLines: number[];
  #lineStarts: number[];
  readonly #note: Note;

  constructor(text: string, firstLine: number, note: Note) {
    this.#text = text;
    this.#lineStarts = listLineStarts(text);
    this.#sourceLines = this.#lineStarts.map((_, at) => firstLine + at);
    this.#note = note;
  }

  /** A copy that reports to another place, for a step that may have to be made again. */
  copy(note: Note): Passage {
    const copy = new Passage(this.#text, 1, note);
    copy.#sourceLines = this.#sourceLines;
    return copy;
  }

  get text(): string {
    return this.#text;
  }

  /** The number of the line that holds an offset, from 0. */
  findLine(offset: number): number {
    return findLastAtMost(this.#lineStarts, offset);
  }

  findSourceLine(line: number): number {
    return this.#sourceLines[line] ?? this.#sourceLines.at(-1) ?? 1;
  }

  /** What stands before an offset on its line. */
  before(offset: number): string {
    return this.#text.slice(this.#lineStarts[this.findLine(offset)], offset);
  }

  note(offset: number, code: FindingCode, message: string): void {
    this.#note(this.findSourceLine(this.findLine(offset)), code, message);
  }

  /** Makes all edits at once. Of two that overlap, the one that starts first is made. */
  edit(edits: readonly Edit[]): void {
    if (edits.length === 0) return;
    const lines = [this.findSourceLine(0)];
    let [text, done, isLineEmpty] = ["", 0, true];
    const append = (piece: string, { start, end }: Range): void => {
      const [first, last] = [this.findLine(start), this.findLine(end)];
      if (piece && isLineEmpty) lines[lines.length - 1] = this.findSourceLine(first);
      for (let line = 1, { length } = piece.split("\n"); line < length; line++)
        lines.push(this.findSourceLine(Math.min(first + line, last)));
      text += piece;
      if (piece) isLineEmpty = piece.endsWith("\n");
    };
    for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
      if (edit.start < done) continue;
      append(this.#text.slice(done, edit.start), { start: done, end: edit.start });
      append(edit.text, edit);
      done = edit.end;
    }
    append(this.#text.slice(done), { start: done, end: this.#text.length });
    [this.#text, this.#sourceLines, this.#lineStarts] = [text, lines, listLineStarts(text)];
  }

  /** Replaces each match for which `change` gives a text. */
  replace(pattern: RegExp, change: (match: RegExpExecArray) => string | undefined): void {
    this.edit(
      [...this.#text.matchAll(pattern)].flatMap((match) => {
        const text = change(match);
        return text === undefined ? [] : { ...toRange(match), text };
      }),
    );
  }

  /** Sets a text apart as a block, within the list item or quotation that holds the offset. */
  asBlock(offset: number, block: string): string {
    const before = this.before(offset).slice(0, 200);
    const lead = /^(?:[ \t>]|(?:[-*+]|\d+\.) )*/.exec(before)?.[0] ?? "";
    const lines = [...(lead === before && lead.trim() ? [] : ["", ""]), block, "", ""];
    return lines.join("\n").replaceAll("\n", `\n${lead.replace(/[^\t>]/g, " ")}`);
  }
}

export function toRange({ index, 0: whole }: RegExpExecArray): Range {
  return { start: index, end: index + whole.length };
}

function listLineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}

/** The index of the last number that is not above `limit`, or -1. */
export function findLastAtMost(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
