import { useEffect, useRef, type ReactNode } from "react";
import type { Path, Problem } from "#domain/problems.ts";
import { Button } from "../components/button.tsx";
import { pathLabel } from "../text/labels.ts";
import { describeProblem } from "../text/problems.ts";
import { controlId, startsWith, withoutIndex } from "./form-context.tsx";

/** Tries the field itself, then the list that it is typed into, then the first field inside it. */
function focusField(path: Path): void {
  const control =
    document.getElementById(controlId(path)) ??
    document.getElementById(controlId(withoutIndex(path))) ??
    document.querySelector<HTMLElement>(`[id^="${CSS.escape(controlId(path))}"]`);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}

/** Takes the focus when it appears. */
export function ProblemList(props: {
  problems: readonly Problem[];
  /** What the form around it edits. Each problem then leads to its field, named from there on. */
  formPath?: Path;
}): ReactNode {
  const { problems, formPath } = props;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.focus(), []);
  if (problems.length === 0) return null;

  function renderPlace(path: Path): ReactNode {
    if (!formPath) return pathLabel(path);
    const isInside = path.length > formPath.length && startsWith(path, formPath);
    return (
      <Button link onClick={() => focusField(path)}>
        {pathLabel(isInside ? path.slice(formPath.length) : path)}
      </Button>
    );
  }
  return (
    <div ref={element} className="notice bad" role="alert" tabIndex={-1}>
      <strong>Nothing was saved. Please check:</strong>
      <ul>
        {problems.map((problem, at) => (
          <li key={at}>
            {problem.path.length > 0 && <>{renderPlace(problem.path)}: </>}
            {describeProblem(problem)}
          </li>
        ))}
      </ul>
    </div>
  );
}
