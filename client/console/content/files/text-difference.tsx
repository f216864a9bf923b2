import { useMemo, type ReactNode } from "react";
import { compareTexts, type Piece } from "./compare-texts.ts";
import "./text-difference.css";

/** The lines that differ between two texts, with the changed words marked. Null is no file. */
export function TextDifference(props: {
  before: string | null;
  after: string | null;
  labels?: [before: string, after: string];
}): ReactNode {
  const { before, after, labels: [earlier, later] = ["Before", "After"] } = props;
  const passages = useMemo(() => compareTexts(before ?? "", after ?? ""), [before, after]);
  if (passages.length === 0) return <p className="empty">Nothing changes.</p>;
  return (
    <ul className="stack tight text-difference" aria-label="Changes">
      {passages.map((passage, at) => (
        <li key={at}>
          {passage.above.trim() && <p className="context">{passage.above}</p>}
          <Side label={earlier} pieces={passage.before} Mark="del" />
          <Side label={later} pieces={passage.after} Mark="ins" />
          {passage.below.trim() && <p className="context">{passage.below}</p>}
        </li>
      ))}
    </ul>
  );
}

function Side(props: { label: string; pieces: Piece[]; Mark: "del" | "ins" }): ReactNode {
  const { label, pieces, Mark } = props;
  if (pieces.length === 0) return null;
  return (
    <p className={Mark === "del" ? "before" : "after"}>
      <span className="eyebrow">{label}</span>{" "}
      <span>
        {pieces.map(({ text, isChanged }, at) => (isChanged ? <Mark key={at}>{text}</Mark> : text))}
      </span>
    </p>
  );
}
