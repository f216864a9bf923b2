import { useLayoutEffect, useMemo, useRef, useState } from "react";
import type * as z from "zod";
import type { Path } from "#domain/problems.ts";
import { readYaml } from "../yaml/edit.ts";
import { applyEdit, redoEdit, startEdits, undoEdit, type Edits } from "./edits.ts";
import { describeSchema } from "./schema.ts";

export interface YamlForm {
  /** Undefined while the text is not YAML. */
  value: unknown;
  change: (path: Path, value: unknown) => void;
  /** Each is undefined when there is no such step. */
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

export function useYamlForm(
  schema: z.ZodType,
  text: string,
  onChange: (text: string) => void,
): YamlForm {
  const [own, setOwn] = useState(() => startEdits(text));
  // A text from elsewhere may hold a colleague's edit, which Undo must not take back.
  const edits = own.text === text ? own : startEdits(text);
  // An upload answers long after the render that started it.
  const latest = useRef({ edits, onChange });
  useLayoutEffect(() => void (latest.current = { edits, onChange }));

  function step(take: (edits: Edits) => Edits): void {
    const next = take(latest.current.edits);
    if (next === latest.current.edits) return;
    latest.current.edits = next;
    setOwn(next);
    latest.current.onChange(next.text);
  }
  return {
    value: useMemo(() => readYaml(text), [text]),
    change: (path, value) => step((from) => applyEdit(from, describeSchema(schema), path, value)),
    undo: edits.past.length > 0 ? () => step(undoEdit) : undefined,
    redo: edits.future.length > 0 ? () => step(redoEdit) : undefined,
  };
}
