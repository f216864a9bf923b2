import type { Path } from "#domain/problems.ts";
import { capitalise, fieldLabel } from "../../text/labels.ts";
import { SCHEMAS } from "../fields/places.ts";
import { describeSchema, findTrail } from "../fields/schema.ts";

export interface FieldDescription {
  /** The name of its section's type, or "" for a field of the page itself. */
  section: string;
  /** Within its section, such as "Question 2 › Answer". */
  label: string;
  /** Undefined for what is the same in every language, as a link or an icon is. */
  control: "text" | "line" | "markdown" | undefined;
  /** In characters. */
  limit: number;
}

export function describeField(page: unknown, path: Path): FieldDescription {
  const trail = findTrail(describeSchema(SCHEMAS.page), page, path);
  const start = path[0] === "sections" && path.length > 1 ? 2 : 0;
  const steps = path.flatMap((key, at) => {
    // An entry is named after its list, which then needs no name of its own.
    if (at < start || (typeof key === "string" && typeof path[at + 1] === "number")) return [];
    if (typeof key === "string")
      return trail[at]?.title ?? (key === "alt" ? "Description" : fieldLabel(key));
    const noun = typeof path[at - 1] === "number" ? "column" : (trail[at - 1]?.noun ?? "entry");
    return `${capitalise(noun)} ${key + 1}`;
  });
  const isPlain = path.at(-1) === "alt" || trail.some(({ kind }) => kind === "table");
  const kind = isPlain ? "text" : trail.at(-1)?.kind;
  return {
    section: (start > 0 && trail[1]?.title) || "",
    limit: (!isPlain && trail.at(-1)?.max) || Infinity,
    label: steps.join(" › "),
    control: kind === "text" || kind === "line" || kind === "markdown" ? kind : undefined,
  };
}
