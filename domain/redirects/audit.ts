import type { RedirectRule } from "../routing/redirect-rules.ts";
import { entryOf, futility, type Entry } from "./entries.ts";
import type { Remark } from "./findings.ts";
import { hidingRules } from "./hiding.ts";
import { deadEnds, intoLoopRemark, loopRemark, TOO_LONG } from "./loops.ts";
import { RuleIndex } from "./rule-index.ts";
import { siteOf, type SiteContext } from "./site.ts";

export interface AuditFinding extends Remark {
  /** The rule's place in the list, counted from 0. */
  index: number;
}

/** Finds duplicates, loops and hidden pages among rules that have passed the schema. */
export function auditRules(rules: readonly RedirectRule[], context: SiteContext): AuditFinding[] {
  const site = siteOf(context);
  const entries = rules.map((rule) => entryOf(rule, site));
  const firsts = new Map<string, Entry>();
  for (const entry of entries) if (!firsts.has(entry.identity)) firsts.set(entry.identity, entry);

  const ruleIndex = new RuleIndex(firsts.values());
  const hiding = hidingRules(ruleIndex, site);
  const { inLoop, intoLoop, tooLong } = deadEnds(firsts.values(), ruleIndex, site, () => true);

  function fault(entry: Entry): Remark | undefined {
    const first = firsts.get(entry.identity);
    if (first && first !== entry) {
      const message = `An earlier rule sends ${first.rule.from} to ${first.rule.to}, so this one never applies.`;
      return { kind: "duplicate", message };
    }
    const [own, ahead] = [inLoop.get(entry), intoLoop.get(entry)];
    return (
      futility(entry, site) ??
      (own && loopRemark(own)) ??
      (ahead && intoLoopRemark(ahead)) ??
      (tooLong.has(entry) ? TOO_LONG : undefined)
    );
  }

  return entries.flatMap((entry, index) =>
    [fault(entry), hiding.get(entry)].flatMap((remark) => (remark ? [{ index, ...remark }] : [])),
  );
}
