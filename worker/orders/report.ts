import type { Period } from "#domain/analytics/period.ts";
import type { OrderDimension } from "#domain/orders/groups.ts";
import type { NamedSales, Sales, SalesReport } from "#domain/orders/sales.ts";
import type { AppContext } from "../middleware/context.ts";

interface TotalRow {
  name: string;
  currency: string;
  orders: number;
  repeats: number;
  attributed: number;
  paid: number;
  refunded: number;
}

function selectTotals(
  database: D1Database,
  dimension: OrderDimension,
  { from, to }: Period,
): D1PreparedStatement {
  return database
    .prepare(
      `SELECT ${dimension === "total" ? "day" : "name"} AS name, currency, sum(orders) AS orders, sum(repeats) AS repeats,
         sum(attributed) AS attributed, sum(paid) AS paid, sum(refunded) AS refunded
       FROM order_totals WHERE dimension = ? AND day BETWEEN ? AND ? GROUP BY 1, 2`,
    )
    .bind(dimension, from, to);
}

const sum = (rows: TotalRow[], column: Exclude<keyof TotalRow, "name" | "currency">): number =>
  rows.reduce((total, row) => total + row[column], 0);

function toSales(rows: TotalRow[]): Sales {
  const revenue = Array.from(
    Map.groupBy(rows, (row) => row.currency),
    ([currency, same]) => {
      const [paid, refunded] = [sum(same, "paid"), sum(same, "refunded")];
      return { currency, orders: sum(same, "orders"), paid, refunded, net: paid - refunded };
    },
  );
  return {
    orders: sum(rows, "orders"),
    attributedOrders: sum(rows, "attributed"),
    revenue: revenue.toSorted((one, other) => one.currency.localeCompare(other.currency)),
  };
}

function byName(rows: TotalRow[]): NamedSales[] {
  return Array.from(
    Map.groupBy(rows, (row) => row.name),
    ([name, same]) => ({ name, ...toSales(same) }),
  );
}

const REPORTED = [
  "total",
  "source",
  "medium",
  "utmCampaign",
  "campaign",
  "coupon",
  "plan",
] as const;

export async function readSales(database: D1Database, period: Period): Promise<SalesReport> {
  const results = await database.batch<TotalRow>(
    REPORTED.map((dimension) => selectTotals(database, dimension, period)),
  );
  const rows = (dimension: (typeof REPORTED)[number]): TotalRow[] =>
    results[REPORTED.indexOf(dimension)]?.results ?? [];
  const ranked = (dimension: (typeof REPORTED)[number]): NamedSales[] =>
    byName(rows(dimension)).toSorted((one, other) => other.orders - one.orders);
  return {
    ...toSales(rows("total")),
    byDay: byName(rows("total")).map(({ name, ...sales }) => ({ day: name, ...sales })),
    sources: ranked("source"),
    mediums: ranked("medium"),
    utmCampaigns: ranked("utmCampaign"),
    campaigns: ranked("campaign"),
    coupons: ranked("coupon"),
    plans: ranked("plan"),
  };
}

/** Refunds whose order has not arrived, and which are therefore in no figure. */
export async function countWaitingRefunds(database: D1Database): Promise<number> {
  const query = database.prepare("SELECT count(*) AS count FROM refunds WHERE is_counted = 0");
  return (await query.first<number>("count")) ?? 0;
}

/** What each campaign has ever earned. */
export async function campaignSales({ env }: AppContext): Promise<NamedSales[]> {
  const allTime = { from: "0000", to: "9999" };
  const { results } = await selectTotals(env.DB, "campaign", allTime).all<TotalRow>();
  return byName(results).filter(({ name }) => name);
}

/** The sales of each experiment arm, by its tag. `customers` leaves out repeat orders. */
export async function readArmSales(
  database: D1Database,
  from: string,
): Promise<Map<string, Sales & { customers: number }>> {
  const { results } = await selectTotals(database, "arm", { from, to: "9999" }).all<TotalRow>();
  return new Map(
    Array.from(
      Map.groupBy(results, (row) => row.name),
      ([tag, rows]) => [
        tag,
        { ...toSales(rows), customers: sum(rows, "orders") - sum(rows, "repeats") },
      ],
    ),
  );
}
