import type { Chart } from "./chart.ts";
import type { Aggregates, Counts } from "./aggregates.ts";
import { weaknessName } from "./categories.ts";
import { buildBarChart, toColumnChart, buildIndustryChart, type Caption } from "./chart-kinds.ts";
import { sumByYear, countHits, pickTop, rank, type Count } from "./counts.ts";
import { formatClaimPeriod, formatMonth, formatNumber, formatPeriod } from "./format.ts";

/** As many years as fit under a chart on a phone. */
const MAX_TICKS = 5;

export function buildCharts({ claims, breaches, flaws, families }: Aggregates): Chart[] {
  return [
    ...buildClaimCharts(claims),
    ...buildBreachCharts(breaches),
    ...buildFlawCharts(flaws),
    ...buildFamilyCharts(families),
  ];
}

function buildYearChart(caption: Caption, unit: string, counts: Counts): Chart {
  const years = sumByYear(counts);
  const every = Math.ceil(years.length / MAX_TICKS);
  const ticks = years.map(([year], at) => (at % every === 0 ? year : undefined));
  return toColumnChart(buildBarChart(caption, ["Year", unit], years), ticks);
}

/** The charts of one data set share their source line. */
function createCaptioner(source: string): (id: string, title: string) => Caption {
  return (id, title) => ({ id, title, source });
}

function buildClaimCharts({ byMonth, byGroup, groupsByYear }: Aggregates["claims"]): Chart[] {
  const caption = createCaptioner(
    `ransomwatch, posts on leak sites, ${formatClaimPeriod(byMonth)}`,
  );
  const months = Object.entries(byMonth).map(([month, count]): Count => [
    formatMonth(month),
    count,
  ]);
  const every = 12 * Math.ceil(months.length / 12 / MAX_TICKS);
  return [
    toColumnChart(
      buildBarChart(
        caption("claims-by-month", "Victims claimed each month"),
        ["Month", "Claims"],
        months,
      ),
      months.map(([month], at) => (at % every === 0 ? month.slice(-4) : undefined)),
    ),
    buildBarChart(
      caption("claims-by-year", "Victims claimed each year"),
      ["Year", "Claims"],
      sumByYear(byMonth),
    ),
    buildBarChart(
      caption("claims-by-group", "Groups with the most claims"),
      ["Group", "Claims"],
      pickTop(byGroup, 10),
    ),
    buildYearChart(
      caption("groups-by-year", "Group names with at least one claim"),
      "Groups",
      groupsByYear,
    ),
  ];
}

function buildBreachCharts(breaches: Aggregates["breaches"]): Chart[] {
  const source = `Washington State Attorney General, breach notices, ${formatPeriod(breaches)}`;
  const spike = formatPeriod(breaches.spike);
  const caption = createCaptioner(source);
  const withoutSpike = createCaptioner(`${source}, without ${spike}`);
  return [
    buildBarChart(
      caption("breaches-by-attack", "Breach notices by type of attack"),
      ["Type", "Notices"],
      rank(breaches.byAttackType),
    ),
    buildYearChart(
      caption("breaches-by-year", "Ransomware notices each year"),
      "Notices",
      countHits(breaches.byYear),
    ),
    buildBarChart(
      withoutSpike("breaches-by-delay", "Ransomware notices by time taken to identify the breach"),
      ["Time to identify", "Notices"],
      Object.entries(breaches.ransomwareByDaysToIdentify),
    ),
    buildIndustryChart(
      caption("industry-share", "Ransomware’s share of breach notices, with 95% intervals"),
      breaches.byIndustry,
    ),
    buildIndustryChart(
      caption("industry-share-without-spike", `Ransomware’s share, leaving out ${spike}`),
      breaches.byIndustryWithoutSpike,
    ),
  ];
}

function buildFlawCharts(flaws: Aggregates["flaws"]): Chart[] {
  const caption = createCaptioner(
    `CISA, Known Exploited Vulnerabilities catalog, ${formatPeriod(flaws)}`,
  );
  return [
    buildBarChart(
      caption("flaws-by-vendor", "Flaws used by ransomware, by vendor"),
      ["Vendor", "Flaws"],
      pickTop(flaws.byVendor, 10),
    ),
    buildBarChart(
      caption("flaws-by-weakness", "Flaws used by ransomware, by type of weakness"),
      ["Weakness", "Flaws"],
      pickTop(flaws.byWeakness, 12).map(([id, count]) => [weaknessName(id), count]),
    ),
    buildBarChart(
      caption(
        "flaws-by-age",
        "When ransomware’s flaws were catalogued, from the year of their CVE number",
      ),
      ["Catalogued", "Flaws"],
      Object.entries(flaws.byAge),
    ),
  ];
}

function buildFamilyCharts(families: Aggregates["families"]): Chart[] {
  const caption = createCaptioner("MISP galaxy, ransomware cluster");
  const stated = `the ${formatNumber(families.withEncryption)} families that state their encryption`;
  return [
    buildYearChart(
      caption("families-by-year", "Families with a date, by year"),
      "Families",
      families.byYear,
    ),
    buildBarChart(
      caption("families-by-cipher", `Ciphers named by ${stated}`),
      ["Cipher", "Families"],
      rank(families.byCipher).filter(([, count]) => count > 0),
    ),
  ];
}
