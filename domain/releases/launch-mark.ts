import * as z from "zod";
import { shortHash } from "../text/short-hash.ts";
import { MINUTE } from "../time.ts";

/** Far longer than KV needs to show a write everywhere. */
export const MARK_LIFETIME = 10 * MINUTE;

/**
 * KV shows each key's new value in its own time. So each key that a launch writes carries this mark,
 * and a reader that sees one of them takes the others from their copies.
 */
const launchMarkSchema = z.object({
  at: z.number(),
  /** By KV key: the key of its copy, its new revision, and the hash of the text that it replaces. */
  parts: z.record(z.string(), z.tuple([z.string(), z.number(), z.string()])),
});
export type LaunchMark = z.output<typeof launchMarkSchema>;

export interface StoredValue {
  value: string | null;
  metadata: unknown;
}

const readField = ({ metadata }: StoredValue, name: string): unknown =>
  Reflect.get(Object(metadata), name);

/** From each key that is still behind a recent launch to the key of its copy. */
export function findLagging(
  stored: ReadonlyMap<string, StoredValue | null>,
  now: number,
): Map<string, string> {
  const marks = [...stored.values()]
    .flatMap((one) => (one && readField(one, "launch")) || [])
    .flatMap((mark) => launchMarkSchema.safeParse(mark).data ?? [])
    .filter(({ at }) => now < at + MARK_LIFETIME)
    .toSorted((one, other) => one.at - other.at);
  const copies = new Map<string, string>();
  for (const [key, [copy, revision, replaced]] of marks.flatMap(({ parts }) =>
    Object.entries(parts),
  )) {
    const one = stored.get(key);
    const seen = one && readField(one, "revision");
    // A seed or a plain KV edit has no revision, so only its text tells which of the two it is.
    if (typeof seen === "number" ? seen < revision : shortHash(one?.value ?? "") === replaced)
      copies.set(key, copy);
  }
  return copies;
}
