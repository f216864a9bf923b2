import type { ReactNode } from "react";
import type { Path, Problem } from "#domain/problems.ts";
import { startsWith } from "../../forms/form-context.tsx";

/** Counts the problems at or within the paths, for something that hides their fields. */
export function ProblemCount({
  problems,
  at,
}: {
  problems: readonly Problem[];
  at: Path[];
}): ReactNode {
  const { length } = problems.filter(({ path }) => at.some((start) => startsWith(path, start)));
  return length > 0 && <span className="badge bad">{length} to fix</span>;
}

interface FoldProps {
  title: string;
  problems: readonly Problem[];
  /** The names of the document's fields inside it. */
  fields: readonly string[];
  isOpen?: boolean;
  children: ReactNode;
}

export function Fold({ title, problems, fields, isOpen, children }: FoldProps): ReactNode {
  return (
    <details className="fold" open={isOpen}>
      <summary>
        <span>{title}</span>
        <ProblemCount problems={problems} at={fields.map((key) => [key])} />
      </summary>
      <div className="schema-form">{children}</div>
    </details>
  );
}
