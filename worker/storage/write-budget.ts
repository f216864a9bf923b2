import { isoDay } from "#domain/time.ts";
import type { SiteMemory } from "./site-memory.ts";

type BudgetKind = "events" | "consent" | "missing-paths";

interface BudgetContext {
  env: { DB: D1Database };
  var: { now: number; store: { memory: SiteMemory } };
}

/** The budgets that this isolate knows to be spent, so that a flood costs no query at all. */
const spent = new WeakMap<SiteMemory, Map<BudgetKind, string>>();

/**
 * Takes `rows` from today's budget, and says whether there were that many left. Anonymous writes
 * ask first, so that they cannot use up the D1 quota that leads need.
 */
export async function spendBudget(
  { env, var: { now, store } }: BudgetContext,
  kind: BudgetKind,
  rows: number,
  budget: number,
): Promise<boolean> {
  const day = isoDay(now);
  const known = spent.get(store.memory) ?? new Map<BudgetKind, string>();
  // The budget's own row is a write too.
  const cost = rows + 1;
  if (cost > budget || known.get(kind) === `${day} ${budget}`) return false;

  const granted = await env.DB.prepare(
    `INSERT INTO write_budgets (day, kind, used) VALUES (?1, ?2, ?3)
     ON CONFLICT DO UPDATE SET used = used + ?3 WHERE used + ?3 <= ?4 RETURNING used`,
  )
    .bind(day, kind, cost, budget)
    .first();
  if (!granted) spent.set(store.memory, known.set(kind, `${day} ${budget}`));
  return granted !== null;
}
