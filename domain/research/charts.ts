import type { Chart } from "./chart.ts";
import type { Aggregates } from "./aggregates.ts";
import { weaknessName } from "./categories.ts";
import { barChart, columnChart, industryChart } from "./chart-kinds.ts";
import { byYear, leaders, ranked, type Count } from "./counts.ts";
import { formatClaimPeriod, formatMonth, formatNumber, formatPeriod } from "./format.ts";

/** As many years as fit under a chart on a phone. */
const MAX_TICKS = 5;

export function buildCharts({ claims, breaches, flaws, families }: Aggregates): Chart[] {
  return [
    ...claimCharts(claims),
    ...breachCharts(breaches),
    ...flawCharts(flaws),
    ...familyCharts(families),
  ];
}

function yearChart(caption: Parameters<typeof columnChart>[0], years: readonly Count[]): Chart {
  const every = Math.ceil(years.length / MAX_TICKS);
  return columnChart(caption, years, (year, at) => (at % every === 0 ? year : undefined));
}

function claimCharts({ byMonth, byGroup, groupsByYear }: Aggregates["claims"]): Chart[] {
  const source = `ransomwatch, posts on leak sites, ${formatClaimPeriod(byMonth)}`;
  const months = Object.entries(byMonth).map(([month, count]): Count => [
    formatMonth(month),
    count,
  ]);
  const every = 12 * Math.ceil(months.length / 12 / MAX_TICKS);
  return [
    columnChart(
      {
        id: "claims-by-month",
        title: "Victims claimed each month",
        source,
        headings: ["Month", "Claims"],
      },
      months,
      (month, at) => (at % every === 0 ? month.slice(-4) : undefined),
    ),
    barChart(
      {
        id: "claims-by-year",
        title: "Victims claimed each year",
        source,
        headings: ["Year", "Claims"],
      },
      byYear(byMonth),
    ),
    barChart(
      {
        id: "claims-by-group",
        title: "Groups with the most claims",
        source,
        headings: ["Group", "Claims"],
      },
      leaders(byGroup, 10),
    ),
    yearChart(
      {
        id: "groups-by-year",
        title: "Group names with at least one claim",
        source,
        headings: ["Year", "Groups"],
      },
      byYear(groupsByYear),
    ),
  ];
}

function breachCharts(breaches: Aggregates["breaches"]): Chart[] {
  const source = `Washington State Attorney General, breach notices, ${formatPeriod(breaches)}`;
  const yearly = Object.entries(breaches.byYear).map(([year, { hits }]): Count => [year, hits]);
  return [
    barChart(
      {
        id: "breaches-by-attack",
        title: "Breach notices by type of attack",
        source,
        headings: ["Type", "Notices"],
      },
      ranked(breaches.byAttackType),
    ),
    yearChart(
      {
        id: "breaches-by-year",
        title: "Ransomware notices each year",
        source,
        headings: ["Year", "Notices"],
      },
      byYear(Object.fromEntries(yearly)),
    ),
    barChart(
      {
        id: "breaches-by-delay",
        title: "Ransomware notices by time taken to identify the breach",
        source: `${source}, without ${formatPeriod(breaches.spike)}`,
        headings: ["Time to identify", "Notices"],
      },
      Object.entries(breaches.ransomwareByDaysToIdentify),
    ),
    industryChart(
      {
        id: "industry-share",
        title: "Ransomware’s share of breach notices, with 95% intervals",
        source,
      },
      breaches.byIndustry,
    ),
    industryChart(
      {
        id: "industry-share-without-spike",
        title: `Ransomware’s share, leaving out ${formatPeriod(breaches.spike)}`,
        source,
      },
      breaches.byIndustryWithoutSpike,
    ),
  ];
}

function flawCharts(flaws: Aggregates["flaws"]): Chart[] {
  const source = `CISA, Known Exploited Vulnerabilities catalog, ${formatPeriod(flaws)}`;
  return [
    barChart(
      {
        id: "flaws-by-vendor",
        title: "Flaws used by ransomware, by vendor",
        source,
        headings: ["Vendor", "Flaws"],
      },
      leaders(flaws.byVendor, 10),
    ),
    barChart(
      {
        id: "flaws-by-weakness",
        title: "Flaws used by ransomware, by type of weakness",
        source,
        headings: ["Weakness", "Flaws"],
      },
      leaders(flaws.byWeakness, 12).map(([id, count]) => [weaknessName(id), count]),
    ),
    barChart(
      {
        id: "flaws-by-age",
        title: "When ransomware’s flaws were catalogued, from the year of their CVE number",
        source,
        headings: ["Catalogued", "Flaws"],
      },
      Object.entries(flaws.byAge),
    ),
  ];
}

function familyCharts(families: Aggregates["families"]): Chart[] {
  const source = "MISP galaxy, ransomware cluster";
  return [
    yearChart(
      {
        id: "families-by-year",
        title: "Families with a date, by year",
        source,
        headings: ["Year", "Families"],
      },
      byYear(families.byYear),
    ),
    barChart(
      {
        id: "families-by-cipher",
        title: `Ciphers named by the ${formatNumber(families.withEncryption)} families that state their encryption`,
        source,
        headings: ["Cipher", "Families"],
      },
      ranked(families.byCipher).filter(([, count]) => count > 0),
    ),
  ];
}
