import * as z from "zod";
import { parseJson } from "../text/json.ts";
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

/**
 * The mark of the next release. It keeps naming the parts of a launch that went just before, since a
 * data centre may see that release first. Their copies expire, so they keep their own time.
 */
export function carryMark(
  last: string | null | undefined,
  own: LaunchMark | undefined,
  now: number,
): LaunchMark | undefined {
  const earlier = parseJson(launchMarkSchema, last ?? "").value;
  // A new launch gets at least half of a mark's lifetime.
  if (!earlier || now >= earlier.at + MARK_LIFETIME / (own ? 2 : 1)) return own;
  return { at: earlier.at, parts: { ...earlier.parts, ...own?.parts } };
}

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
  const parts = [...stored.values()]
    .flatMap((one) => (one && readField(one, "launch")) || [])
    .flatMap((mark) => launchMarkSchema.safeParse(mark).data ?? [])
    .filter(({ at }) => now < at + MARK_LIFETIME)
    .flatMap((mark) => Object.entries(mark.parts))
    .toSorted(([, [, one]], [, [, other]]) => one - other);
  const copies = new Map<string, string>();
  for (const [key, [copy, revision, replaced]] of parts) {
    const one = stored.get(key);
    const seen = one && readField(one, "revision");
    // A seed or a plain KV edit has no revision, so only its text tells which of the two it is.
    if (typeof seen === "number" ? seen < revision : shortHash(one?.value ?? "") === replaced)
      copies.set(key, copy);
  }
  return copies;
}
