import type { RedirectRule } from "../routing/redirect-rules.ts";
import { targetPlace, type Entry } from "./entries.ts";
import type { Remark } from "./findings.ts";
import { flattener } from "./flatten.ts";
import { hidingRules } from "./hiding.ts";
import { deadEnds, intoLoopRemark, loopRemark, TOO_LONG } from "./loops.ts";
import { RuleIndex } from "./rule-index.ts";
import type { Site } from "./site.ts";

export interface Merge {
  /** Each newcomer that can stay, in its flattened form. */
  accepted: Map<Entry, RedirectRule>;
  refused: Map<Entry, Remark>;
  hiding: Map<Entry, Remark>;
}

/** After this many rounds a rule goes with the loop that it leads into, which bounds the work. */
const PATIENT_ROUNDS = 8;

/**
 * Finds which newcomers can join the standing rules, which are given by identity. Taking one out
 * uncovers a pattern or the rule that it replaced, so the rest are judged again until none fails.
 */
export function merge(
  standing: ReadonlyMap<string, Entry>,
  newcomers: readonly Entry[],
  site: Site,
  allowHiding: boolean,
): Merge {
  const remaining = new Set(newcomers);
  const refused = new Map<Entry, Remark>();
  const isNew = (entry: Entry): boolean => remaining.has(entry);
  const refuse = (remarks: Iterable<readonly [Entry, Remark]>): boolean => {
    const before = remaining.size;
    for (const [entry, remark] of remarks) if (remaining.delete(entry)) refused.set(entry, remark);
    return remaining.size < before;
  };

  for (let round = 1; ; round++) {
    const entries = together(standing, remaining);
    const index = new RuleIndex(entries);
    const hiding = hidingRules(index, site);
    if (!allowHiding && refuse(hiding)) continue;

    const { inLoop, intoLoop, tooLong } = deadEnds(entries, index, site, isNew);
    const curable = new Set(
      [...new Set(intoLoop.values())].filter(({ members }) => members.some(isNew)),
    );
    const lost = [...intoLoop].filter(([, loop]) => round > PATIENT_ROUNDS || !curable.has(loop));
    const looping = [
      ...[...inLoop].map(([entry, loop]) => [entry, loopRemark(loop)] as const),
      ...lost.map(([entry, loop]) => [entry, intoLoopRemark(loop)] as const),
    ];
    if (refuse(looping)) continue;

    const flatten = flattener(index, site);
    const accepted = new Map([...remaining].map((entry) => [entry, flatten(entry)]));
    if (tooLong.size > 0 && refuse(stillTooLong(standing, accepted, site))) continue;
    return { accepted, refused, hiding };
  }
}

function together(standing: ReadonlyMap<string, Entry>, newcomers: Iterable<Entry>): Entry[] {
  const all = new Map(standing);
  for (const entry of newcomers) all.set(entry.identity, entry);
  return [...all.values()];
}

function stillTooLong(
  standing: ReadonlyMap<string, Entry>,
  accepted: ReadonlyMap<Entry, RedirectRule>,
  site: Site,
): [Entry, Remark][] {
  const originals = new Map<Entry, Entry>();
  for (const [entry, rule] of accepted) {
    originals.set({ ...entry, rule, target: targetPlace(rule.to, new Map(), site) }, entry);
  }
  const entries = together(standing, originals.keys());
  const { tooLong } = deadEnds(entries, new RuleIndex(entries), site, (one) => originals.has(one));
  return [...tooLong].map((flat) => [originals.get(flat) ?? flat, TOO_LONG]);
}
