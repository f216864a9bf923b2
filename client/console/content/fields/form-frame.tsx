import type { KeyboardEvent, ReactNode } from "react";
import type { Problem } from "#domain/problems.ts";
import { describeContentProblem } from "./problems.ts";
import { Tool } from "./tool.tsx";
import type { YamlForm } from "./use-yaml-form.ts";
import "./fields.css";

interface FormFrameProps {
  form: YamlForm;
  /** Those that stand at none of the form's fields. */
  problems: readonly Problem[];
  /** Stands in the bar, beside Undo and Redo. */
  heading: ReactNode;
  children: ReactNode;
}

/** What the forms of whole documents share: Undo, Redo, and a notice in place of a text that is no YAML. */
export function FormFrame({ form, problems, heading, children }: FormFrameProps): ReactNode {
  function takeShortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[yz]$/.test(key)) return;
    // A text box has the browser's own Undo, which goes word by word.
    const textBox = "textarea, input:not([type=radio], [type=checkbox])";
    if (event.target instanceof Element && event.target.matches(textBox)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? form.redo : form.undo)?.();
  }
  return (
    <div className="form-frame" onKeyDown={takeShortcut}>
      <div className="form-bar">
        {heading}
        <Tool glyph="undo" label="Undo" aria-disabled={!form.undo} onClick={form.undo} />
        <Tool glyph="redo" label="Redo" aria-disabled={!form.redo} onClick={form.redo} />
      </div>
      {form.value === undefined && (
        <p className="notice bad">
          The source of this document has a mistake, so the form cannot show it. Correct the source,
          or restore a version from the history.
        </p>
      )}
      {problems.map((problem, at) => (
        <p key={at} className="notice bad">
          {describeContentProblem(problem)}
        </p>
      ))}
      {form.value !== undefined && children}
    </div>
  );
}
