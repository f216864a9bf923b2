import { diffLines, diffWordsWithSpace } from "diff";

export interface Piece {
  text: string;
  isChanged: boolean;
}

/** Lines that differ, with the lines around them. */
export interface Passage {
  above: string;
  before: Piece[];
  after: Piece[];
  below: string;
}

/** Comparing takes time with the square of the changes. Past this many, all is shown as changed. */
const MAX_EDITS = 1500;

const whole = (text: string): Piece[] => (text ? [{ text, isChanged: true }] : []);

function compareWords(before: string, after: string): Pick<Passage, "before" | "after"> {
  const words = before && after && diffWordsWithSpace(before, after, { maxEditLength: 400 });
  if (!words) return { before: whole(before), after: whole(after) };
  const side = (other: "added" | "removed"): Piece[] =>
    words
      .filter((word) => !word[other])
      .map(({ value, added, removed }) => ({ text: value, isChanged: added || removed }));
  return { before: side("added"), after: side("removed") };
}

export function compareTexts(before: string, after: string): Passage[] {
  const runs = diffLines(before, after, { maxEditLength: MAX_EDITS });
  if (!runs) return [{ above: "", before: whole(before), after: whole(after), below: "" }];
  const passages: Passage[] = [];
  let [above, removed, added] = ["", "", ""];
  function close(below: string): void {
    if (removed || added) passages.push({ above, ...compareWords(removed, added), below });
    removed = added = "";
  }
  for (const run of runs) {
    if (run.removed) removed += run.value;
    else if (run.added) added += run.value;
    else {
      const lines = run.value.replace(/\n$/, "").split("\n");
      close(lines[0] ?? "");
      above = lines.at(-1) ?? "";
    }
  }
  close("");
  return passages;
}
