import { useId, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import type { ContentProblem } from "#domain/content/compiler/documents.ts";
import type { Path } from "#domain/problems.ts";
import { Button } from "../../components/button.tsx";
import { controlId } from "../../forms/form-context.tsx";
import { formatCount } from "../../text/format.ts";
import { reveal } from "../fields/focus.ts";
import { describePlace } from "../fields/places.ts";
import { describeContentProblem } from "../fields/problems.ts";
import { fieldAddress, fileTitle } from "../files/names.ts";
import { useContentList } from "../files/queries.ts";
import { locateProblem } from "./locate-problem.ts";
import { SOURCE_ID } from "./source-view.tsx";

export const PROBLEMS_ID = "problems";

/** The field itself, else the first one inside it, else the same for what holds it. */
function findControl(path: Path): HTMLElement | null {
  if (path.length === 0) return null;
  const id = controlId(path);
  const inside = [".", "["].map((mark) => `[id^="${CSS.escape(id + mark)}"]`).join();
  return (
    document.getElementById(id) ?? document.querySelector(inside) ?? findControl(path.slice(0, -1))
  );
}

/** Goes to a problem's field, or to its line in the source where the form has no field for it. */
export function focusProblem(
  problem: ContentProblem,
  text: string,
  setParameters: (changes: Record<string, string>) => void,
): void {
  const [first, index] = problem.path;
  const isInSection = first === "sections" && typeof index === "number";
  flushSync(() => setParameters({ section: isInSection ? String(index + 1) : "" }));
  // An article's text is one long field, so its line says more.
  const isInSource = problem.code === "unrecognized_keys" || (first === "body" && problem.line);
  const control = isInSource ? null : findControl(problem.path);
  if (control) {
    reveal(control);
    control.scrollIntoView({ block: "center" });
    return;
  }
  flushSync(() => setParameters({ view: "source" }));
  const source = document.getElementById(SOURCE_ID);
  if (!(source instanceof HTMLTextAreaElement)) return;
  const [start, end] = locateProblem(text, problem);
  // Browsers scroll to the caret when the field gets the focus, but not to a selection.
  source.setSelectionRange(start, start);
  source.focus();
  source.setSelectionRange(start, end);
}

const KINDS = {
  problem: { id: PROBLEMS_ID, tone: "bad", title: "To fix before publishing" },
  warning: { id: "warnings", tone: "warning", title: "Worth a look. You can still publish." },
};

/** It folds out over the form, so that no field moves as problems come and go while typing. */
export function Problems(props: {
  kind: keyof typeof KINDS;
  file: string;
  text: string;
  problems: readonly ContentProblem[];
  onPick: (problem: ContentProblem) => void;
}): ReactNode {
  const { kind, file, text, problems, onPick } = props;
  const { id, tone, title } = KINDS[kind];
  const list = useContentList().data;
  const heading = useId();
  function pick(problem: ContentProblem): void {
    document.getElementById(id)?.hidePopover();
    onPick(problem);
  }
  return (
    problems.length > 0 && (
      <>
        <button type="button" className={`badge ${tone}`} popoverTarget={id}>
          {formatCount(problems.length, kind)}
        </button>
        <div
          id={id}
          className="panel problems"
          popover="auto"
          role="group"
          aria-labelledby={heading}
          aria-live="off"
        >
          <h2 id={heading}>{title}</h2>
          <ul className="stack tight">
            {problems.map((problem, at) => (
              <li key={at}>
                {problem.file === file ? (
                  <Button link onClick={() => pick(problem)}>
                    {problem.line && problem.path[0] === "body"
                      ? `Line ${problem.line} of the source`
                      : describePlace(file, text, problem.path) || "The source text"}
                  </Button>
                ) : (
                  <Link href={fieldAddress(problem.file, problem.path)}>
                    {fileTitle(problem.file, list)}
                  </Link>
                )}
                <p>{describeContentProblem(problem)}</p>
              </li>
            ))}
          </ul>
        </div>
      </>
    )
  );
}
