import { createContext } from "react";
import type { Path, Problem } from "#domain/problems.ts";
import { startsWith } from "../../forms/form-context.tsx";
import type { Controls } from "./controls.tsx";
import { describeContentProblem } from "./problems.ts";
import type { FieldSchema } from "./schema.ts";

export interface FormState {
  /** The whole document. */
  value: unknown;
  /** Undefined takes a field out. */
  onChange: (path: Path, value: unknown) => void;
  problems: readonly Problem[];
  /** Further controls, by the name that a field's `control` gives. */
  controls?: Controls;
  /** Names an entry of a list, where its own texts do not. */
  nameEntry?: (entry: unknown) => string;
}

export const FormContext = createContext<FormState>({
  value: {},
  onChange: () => undefined,
  problems: [],
});

export interface FieldProps {
  field: FieldSchema;
  path: Path;
}

/** The problems at a path as sentences, and with `isWithin` also those below it. */
export function listErrors(
  problems: readonly Problem[],
  path: Path,
  isWithin = false,
): string | undefined {
  const own = problems.filter(
    (problem) =>
      startsWith(problem.path, path) && (isWithin || problem.path.length === path.length),
  );
  return [...new Set(own.map(describeContentProblem))].join(" ") || undefined;
}
