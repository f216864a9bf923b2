import type { Audience, Funnel, NamedFunnel } from "../analytics/figures.ts";
import { describeLoss } from "../analytics/problems.ts";
import type { PeriodReport, Reports } from "../operator/api.ts";
import type { NamedSales, Sales } from "../orders/sales.ts";
import { buildTable, share, type Columns, type ReportTable } from "./table.ts";
import * as words from "./words.ts";

type Build = (report: Reports) => ReportTable;
type Label = (name: string) => string;

/** A table of one list, beside the same list of the period before. */
function compare<Item extends { name: string }>(
  [title, subject]: [string, string],
  list: (period: PeriodReport) => Item[],
  columns: Columns<NoInfer<Item>>,
  label: Label = words.plainLabel,
): Build {
  return (report) => {
    const [items, itemsBefore] = [list(report), list(report.previous)];
    return buildTable({ title, subject, columns, items, itemsBefore, label });
  };
}

const counting = (title: string): Columns<{ count: number }> => ({
  [title]: ["count", ({ count }) => count],
});
const byPage = (rows: PeriodReport["viewsByPage"]): { name: string; count: number }[] =>
  rows.map(({ page, count }) => ({ name: page, count }));

const AUDIENCE: Columns<Audience> = {
  Visits: ["count", ({ visits }) => visits],
  Views: ["count", ({ views }) => views],
};
const SALES: Columns<Sales> = {
  Orders: ["count", ({ orders }) => orders],
  Revenue: ["earnings", ({ revenue }) => revenue],
};

type FunnelRow = NamedFunnel & { orders: number };

const FUNNEL: Columns<FunnelRow> = {
  Visits: ["count", ({ visits }) => visits],
  "Saw the plans": ["count", ({ plans }) => plans],
  "Went to checkout": ["count", ({ checkouts }) => checkouts],
  Orders: ["count", ({ orders }) => orders],
  "Orders per visit": ["share", ({ orders, visits }) => share(orders, visits)],
};
const CLICKS: Columns<FunnelRow> = {
  "Checkout clicks": ["count", ({ checkoutClicks }) => checkoutClicks],
};
const SOURCE_FUNNEL: Columns<FunnelRow> = { ...FUNNEL, Leads: ["count", ({ leads }) => leads] };
const NO_VISITS: Funnel = { visits: 0, plans: 0, checkouts: 0, checkoutClicks: 0, leads: 0 };

/** Ends each funnel in its orders. An order can come in a period that has none of its source's visits. */
function withOrders(funnels: NamedFunnel[], sales: NamedSales[]): FunnelRow[] {
  const rows = new Map(funnels.map((funnel) => [funnel.name, { ...funnel, orders: 0 }]));
  for (const { name, attributedOrders: orders } of sales)
    if (orders > 0) rows.set(name, { ...NO_VISITS, name, ...rows.get(name), orders });
  return [...rows.values()].toSorted((one, other) => other.visits - one.visits);
}

const named = (sales: NamedSales[]): NamedSales[] => sales.filter(({ name }) => name);

function listTotals({ totals, sales }: PeriodReport): { name: string; count: number }[] {
  return Object.entries({
    Visits: totals.visits,
    "Page views": totals.views,
    "Checkout clicks": totals.checkoutClicks,
    Downloads: totals.downloads,
    Leads: totals.leads,
    Orders: sales.orders,
  }).map(([name, count]) => ({ name, count }));
}

export function listSteps({
  totals,
  sales,
}: PeriodReport): { name: string; count: number; rate: number | null }[] {
  return Object.entries({
    Visits: totals.visits,
    "Saw the plans": totals.plans,
    "Went to checkout": totals.checkouts,
    Ordered: sales.attributedOrders,
  }).map(([name, count]) => ({ name, count, rate: share(count, totals.visits) }));
}

export type Day = PeriodReport["viewsByDay"][number] & Pick<Sales, "orders" | "revenue">;

export function listDailyFigures({ viewsByDay, sales }: PeriodReport): Day[] {
  const byDay = new Map(sales.byDay.map((row) => [row.day, row]));
  return viewsByDay.map((row) => ({ orders: 0, revenue: [], ...row, ...byDay.get(row.day) }));
}

/** Every table of a report, by the name that `report --table` takes. */
export const TABLES = {
  totals: compare(["Totals", "Figure"], listTotals, counting("Count")),
  days: (report) =>
    buildTable({
      title: "By day",
      subject: "Day",
      items: listDailyFigures(report).map((row) => ({ name: row.day, ...row })),
      columns: {
        Visits: ["count", ({ visits }) => visits],
        "Page views": ["count", ({ count }) => count],
        "Checkout clicks": ["count", ({ checkoutClicks }) => checkoutClicks],
        Leads: ["count", ({ leads }) => leads],
        Orders: ["count", ({ orders }) => orders],
        Revenue: ["earnings", ({ revenue }) => revenue],
      },
    }),
  funnel: compare(["Funnel", "Step"], listSteps, {
    ...counting("Count"),
    "Of all visits": ["share", ({ rate }) => rate],
  }),
  sources: compare(
    ["Sources", "Source"],
    ({ sources, sales }: PeriodReport) =>
      withOrders(
        sources.map(({ source, ...funnel }) => ({ name: source, ...funnel })),
        sales.sources,
      ),
    SOURCE_FUNNEL,
    words.sourceLabel,
  ),
  referrers: compare(["Referring sites", "Site"], ({ referrers }: PeriodReport) => referrers, {
    Visits: ["count", ({ visits }) => visits],
    "Saw the plans": ["count", ({ plans }) => plans],
    "Went to checkout": ["count", ({ checkouts }) => checkouts],
    Leads: ["count", ({ leads }) => leads],
  }),
  mediums: compare(
    ["Mediums (utm_medium)", "Medium"],
    ({ mediums, sales }: PeriodReport) => withOrders(mediums, named(sales.mediums)),
    SOURCE_FUNNEL,
  ),
  "utm-campaigns": compare(
    ["Link campaigns (utm_campaign)", "Link campaign"],
    ({ utmCampaigns, sales }: PeriodReport) => withOrders(utmCampaigns, named(sales.utmCampaigns)),
    SOURCE_FUNNEL,
  ),
  campaigns: compare(
    ["Sale campaigns", "Sale campaign"],
    ({ campaigns, sales }: PeriodReport) => withOrders(campaigns, sales.campaigns),
    { ...FUNNEL, ...CLICKS },
    words.campaignLabel,
  ),
  coupons: compare(
    ["Coupons", "Coupon"],
    ({ coupons, sales }: PeriodReport) => withOrders(coupons, sales.coupons),
    { ...FUNNEL, ...CLICKS },
    words.couponLabel,
  ),

  revenue: compare(
    ["Revenue", "Currency"],
    ({ sales }: PeriodReport) => sales.revenue.map((row) => ({ name: row.currency, ...row })),
    {
      Orders: ["count", ({ orders }) => orders],
      Paid: ["money", ({ paid }) => paid / 100],
      Refunded: ["money", ({ refunded }) => refunded / 100],
      Revenue: ["money", ({ net }) => net / 100],
    },
  ),
  "campaign-revenue": compare(
    ["Revenue by sale campaign", "Sale campaign"],
    ({ sales }: PeriodReport) => sales.campaigns,
    SALES,
    words.campaignLabel,
  ),
  "source-revenue": compare(
    ["Revenue by source", "Source"],
    ({ sales }: PeriodReport) => sales.sources,
    SALES,
    words.sourceLabel,
  ),
  "utm-campaign-revenue": compare(
    ["Revenue by link campaign", "Link campaign"],
    ({ sales }: PeriodReport) => sales.utmCampaigns,
    SALES,
  ),
  "coupon-revenue": compare(
    ["Revenue by coupon", "Coupon"],
    ({ sales }: PeriodReport) => sales.coupons,
    SALES,
    words.couponLabel,
  ),
  "plan-revenue": (report: Reports) =>
    compare(
      ["Revenue by plan", "Plan"],
      ({ sales }: PeriodReport) => sales.plans,
      SALES,
      (id) =>
        Object.hasOwn(report.planNames, id)
          ? `${report.planNames[id]} (${id})`
          : words.plainLabel(id),
    )(report),

  pages: compare(
    ["Most viewed pages", "Page"],
    (period: PeriodReport) => byPage(period.viewsByPage),
    counting("Views"),
  ),
  "entry-pages": compare(
    ["Entry pages", "Entry page"],
    (period: PeriodReport) => byPage(period.entryPages),
    counting("Visits"),
  ),
  countries: compare(
    ["Countries", "Country"],
    ({ countries }: PeriodReport) => countries,
    AUDIENCE,
    words.countryLabel,
  ),
  devices: compare(
    ["Devices", "Device"],
    ({ devices }: PeriodReport) => devices,
    AUDIENCE,
    words.wordLabel,
  ),
  languages: compare(
    ["Languages", "Language"],
    ({ languages }: PeriodReport) => languages,
    AUDIENCE,
    words.languageLabel,
  ),
  downloads: compare(
    ["Downloads", "Platform"],
    ({ downloads }: PeriodReport) => downloads,
    counting("Downloads"),
    words.wordLabel,
  ),
  leads: compare(
    ["Leads", "Form"],
    ({ leads }: PeriodReport) => leads,
    counting("Leads"),
    words.wordLabel,
  ),
  vitals: compare(
    ["Core Web Vitals (LCP and INP in ms)", "Vital"],
    ({ vitals }: PeriodReport) =>
      vitals.map((row) => ({ ...row, vital: row.name, name: `${row.name} ${row.device}` })),
    {
      "75th percentile": ["text", ({ p75 }) => p75],
      Rating: ["text", ({ vital, p75 }) => words.rateVital(vital, p75)],
      Samples: ["count", ({ samples }) => samples],
    },
  ),
  consent: compare(
    ["Consent choices", "Choice"],
    ({ consent }: PeriodReport) => {
      const all = consent.reduce((sum, { count }) => sum + count, 0);
      return consent.map(({ choice, count }) => ({ name: choice, count, rate: share(count, all) }));
    },
    { ...counting("Choices"), Share: ["share", ({ rate }) => rate] },
    words.choiceLabel,
  ),
  "missing-pages": compare(
    ["Missing pages", "Address"],
    ({ missingPaths }: PeriodReport) => missingPaths.map((row) => ({ name: row.path, ...row })),
    { ...counting("Requests"), "Last seen": ["text", ({ lastDay }) => lastDay] },
  ),
  experiments: ({ experiments }) =>
    buildTable({
      title: "Experiments",
      subject: "Arm",
      items: experiments.flatMap((run) =>
        run.arms.map((arm) => ({ ...arm, name: `${arm.name}.${run.run}`, run })),
      ),
      columns: {
        Status: ["text", ({ run }) => run.status],
        Page: ["text", ({ page }) => page],
        Weight: ["count", ({ weight }) => weight],
        Visitors: ["count", ({ visitors }) => visitors],
        Conversions: ["count", ({ conversions }) => conversions],
        Rate: ["share", ({ conversions, visitors }) => share(conversions, visitors)],
        Lift: ["share", ({ lift }) => lift?.value ?? null],
        "Lift at least": ["share", ({ lift }) => lift?.low ?? null],
        "Lift at most": ["share", ({ lift }) => lift?.high ?? null],
        Orders: ["count", ({ orders }) => orders],
        Revenue: ["earnings", ({ revenue }) => revenue],
        Verdict: ["text", ({ run }) => run.verdict],
      },
    }),
  "not-counted": compare(
    ["Not counted", "What and why"],
    ({ notCounted }: PeriodReport) =>
      notCounted.map(({ what, reason, count }) => ({ name: describeLoss(what, reason), count })),
    counting("Count"),
  ),
} satisfies Record<string, Build>;

export type TableName = keyof typeof TABLES;

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** Sentences on what the figures leave out. */
export function listProblems({
  countingProblems,
  countingNotes,
  waitingRefunds,
}: Reports): string[] {
  const refunds = `Refunds whose order has not arrived, and which are in no figure yet: ${waitingRefunds}.`;
  return [...countingProblems, ...countingNotes, ...(waitingRefunds > 0 ? [refunds] : [])];
}
