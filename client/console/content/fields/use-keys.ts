import { useState } from "react";
import { findOrigins, fingerprint } from "../yaml/origins.ts";

/** A key follows its entry through a move or an Undo, so that the focus does and what was open stays open. */
export function useKeys(entries: readonly unknown[]): number[] {
  const [known, setKnown] = useState({ entries, keys: [...entries.keys()] });
  if (fingerprint(known.entries) === fingerprint(entries)) return known.keys;
  const unused = Math.max(-1, ...known.keys) + 1;
  const keys = findOrigins(known.entries, entries).map(
    (from, at) => known.keys[from ?? -1] ?? unused + at,
  );
  setKnown({ entries, keys });
  return keys;
}
