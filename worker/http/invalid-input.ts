import { HTTPException } from "hono/http-exception";
import type { Problem } from "#domain/problems.ts";

const MAX_PROBLEMS = 20;

/** A 422 that names the fields at fault. */
export class InvalidInput extends HTTPException {
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[]) {
    super(422, { message });
    this.problems = problems.slice(0, MAX_PROBLEMS);
    const rest = problems.length - MAX_PROBLEMS;
    if (rest > 0) this.problems.push({ path: [], code: "more", message: `and ${rest} more` });
  }
}

export function notAmong(kinds: string, known: readonly string[]): HTTPException {
  return new HTTPException(422, { message: `Expected one of the ${kinds} ${known.join(", ")}.` });
}
