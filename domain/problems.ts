import type * as z from "zod";

/** One thing that is wrong with a document or a request. */
export interface Problem {
  /** The field at fault. Empty when the problem is with the whole. */
  path: (string | number)[];
  /** For programs: a code of zod's, such as `too_big`, or one of ours, such as `invalid_json`. */
  code: string;
  /** For people. */
  message: string;
}

/** A field's place, such as `sections[2].title`. */
export function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

export function listProblems({ issues }: Pick<z.ZodError, "issues">): Problem[] {
  return issues.map(({ path, code, message }) => ({
    path: path.filter((key) => typeof key !== "symbol"),
    code,
    message: message.replace(/^Invalid (input|option): /, ""),
  }));
}

/** A problem on one line: the field, then what was expected. */
export function formatProblem({ path, message }: Problem): string {
  return path.length > 0 ? `${fieldName(path)}: ${message}` : message;
}
