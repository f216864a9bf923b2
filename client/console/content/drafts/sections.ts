import { findOrigins } from "../yaml/origins.ts";

/** A section with the comments above it. Splitting at it leaves the sections at the odd indexes. */
const SECTION = /^((?: {2}#.*\n)* {2}- (?:\{ )?type:.*\n(?:\n* {3}.*\n)*)/m;

/** A section, or the text between two. */
interface Piece {
  text: string;
  /** Which of the base's sections it is. */
  origin: number | undefined;
}

const listSections = (text: string): string[] => text.split(SECTION).filter((_, at) => at % 2);
const readType = (section = ""): string | undefined => /- (?:\{ )?type: *(\w*)/.exec(section)?.[1];
const toLineSet = (section: string): object =>
  Object.fromEntries(section.split("\n").map((line) => [line, true]));

function splitPage(page: string, base: string[]): Piece[] {
  const origins = findOrigins(base.map(toLineSet), listSections(page).map(toLineSet));
  return page.split(SECTION).map((text, at) => {
    const origin = at % 2 ? origins[(at - 1) / 2] : undefined;
    const isSame = origin !== undefined && readType(base[origin]) === readType(text);
    return { text, origin: isSame ? origin : undefined };
  });
}

/** Puts the sections that `order` names into that order. All else stays in its place. */
function reorder(pieces: Piece[], order: number[]): Piece[] {
  const moved = order.flatMap((origin) => pieces.filter((piece) => piece.origin === origin));
  const queue = [...moved];
  return pieces.map((piece) => (moved.includes(piece) && queue.shift()) || piece);
}

/**
 * The lines of a base and of its two sides, ready to be merged. If one side moved sections, all three
 * get its order. Each line is tagged with its section, since many sections have a line such as
 * `tone: tint`, and a change to one would otherwise land on a neighbour.
 */
export function alignSections(texts: [base: string, one: string, other: string]): string[][] {
  // The added line break keeps a file's last line in its section.
  const base = listSections(`${texts[0]}\n`);
  const pages = texts.map((text) => splitPage(`${text}\n`, base));
  const newOrders = pages
    .map((pieces) => pieces.flatMap(({ origin }) => origin ?? []))
    .filter((order) => order.some((origin, at) => origin < (order[at - 1] ?? 0)));
  const order = newOrders.length === 1 ? newOrders.flat() : [];
  return pages.map((pieces) =>
    reorder(pieces, order)
      .map(({ text, origin }) =>
        origin === undefined ? text : text.replace(/[^\n]+/g, `$&\0${origin}`),
      )
      .join("")
      .split("\n")
      .slice(0, -1),
  );
}

export const removeTags = (lines: string[]): string[] =>
  lines.map((line) => line.replace(/\0\d+$/, ""));
