import { diff3Merge } from "node-diff3";

/** Null stands for no file. */
type Text = string | null;

/** Both sides' changes to `base`, line by line. Undefined when they touch the same lines. */
export function mergeTexts(base: Text, one: Text, other: Text): Text | undefined {
  if (one === other || other === base) return one;
  if (one === base) return other;
  if (base === null || one === null || other === null) return undefined;
  const regions = diff3Merge(one.split("\n"), base.split("\n"), other.split("\n"));
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join("\n") : undefined;
}
