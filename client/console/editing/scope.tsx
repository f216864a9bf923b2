import { createContext, use, type ReactNode } from "react";
import { fieldName } from "#domain/problems.ts";
import { valueAt, type Path } from "./json.ts";
import { controlId, problemAt } from "./problems.tsx";

export interface Scope {
  json: unknown;
  change: (path: Path, value: unknown) => void;
  problems: readonly string[];
  /** Where the fields inside stand in the document. */
  path: Path;
}

export const ScopeContext = createContext<Scope>({
  json: undefined,
  change: () => undefined,
  problems: [],
  path: [],
});

/** A field's place inside its scope: `checkout.personal`, or a path. */
export type Place = string | Path;

const toPath = (place: Place): Path => (typeof place === "string" ? place.split(".") : place);

export function Within({ at, children }: { at: Place; children: ReactNode }): ReactNode {
  const scope = use(ScopeContext);
  const inner = { ...scope, path: [...scope.path, ...toPath(at)] };
  return <ScopeContext value={inner}>{children}</ScopeContext>;
}

export interface Binding {
  value: unknown;
  set: (value: unknown) => void;
  id: string;
  error: string | undefined;
}

export function useBinding(at: Place): Binding {
  const { json, change, problems, path: outer } = use(ScopeContext);
  const path = [...outer, ...toPath(at)];
  const name = fieldName(path);
  return {
    value: valueAt(json, path),
    set: (value) => change(path, value),
    id: controlId(name),
    error: problemAt(problems, name),
  };
}
