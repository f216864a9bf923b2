import type { Aggregates } from "./aggregates.ts";
import { weaknessName } from "./categories.ts";
import { createChartSet } from "./chart-kinds.ts";
import type { Chart } from "./chart.ts";
import { countHits, pickTop, rank, sumByYear, type Count } from "./counts.ts";
import { formatClaimPeriod, formatNumber, formatPeriod } from "./format.ts";

export function buildCharts({ claims, breaches, flaws, families }: Aggregates): Chart[] {
  return [
    ...buildClaimCharts(claims),
    ...buildBreachCharts(breaches),
    ...buildFlawCharts(flaws),
    ...buildFamilyCharts(families),
  ];
}

function buildClaimCharts({ byMonth, byGroup, groupsByYear }: Aggregates["claims"]): Chart[] {
  const source = `ransomwatch, posts on leak sites, ${formatClaimPeriod(byMonth)}`;
  const claims = createChartSet(source, "Claims");
  const groups = createChartSet(source, "Groups");
  return [
    claims.months("claims-by-month", "Victims claimed each month", byMonth),
    claims.bars("claims-by-year", "Victims claimed each year", "Year", sumByYear(byMonth)),
    claims.bars("claims-by-group", "Groups with the most claims", "Group", pickTop(byGroup, 10)),
    groups.years("groups-by-year", "Group names with at least one claim", groupsByYear),
  ];
}

function buildBreachCharts(breaches: Aggregates["breaches"]): Chart[] {
  const { byAttackType, byYear, byIndustry, byIndustryWithoutSpike } = breaches;
  const source = `Washington State Attorney General, breach notices, ${formatPeriod(breaches)}`;
  const spike = formatPeriod(breaches.spike);
  const { bars, years, shares } = createChartSet(source, "Notices");
  const withoutSpike = createChartSet(`${source}, without ${spike}`, "Notices");
  return [
    bars("breaches-by-attack", "Breach notices by type of attack", "Type", rank(byAttackType)),
    years("breaches-by-year", "Ransomware notices each year", countHits(byYear)),
    withoutSpike.bars(
      "breaches-by-delay",
      "Ransomware notices by time taken to identify the breach",
      "Time to identify",
      Object.entries(breaches.ransomwareByDaysToIdentify),
    ),
    shares(
      "industry-share",
      "Ransomware’s share of breach notices, with 95% intervals",
      byIndustry,
    ),
    withoutSpike.shares(
      "industry-share-without-spike",
      `Ransomware’s share, leaving out ${spike}`,
      byIndustryWithoutSpike,
    ),
  ];
}

function buildFlawCharts(flaws: Aggregates["flaws"]): Chart[] {
  const source = `CISA, Known Exploited Vulnerabilities catalog, ${formatPeriod(flaws)}`;
  const { bars } = createChartSet(source, "Flaws");
  const vendors = pickTop(flaws.byVendor, 10);
  const types = pickTop(flaws.byWeakness, 12).map(([id, count]): Count => [
    weaknessName(id),
    count,
  ]);
  const ageTitle = "When ransomware’s flaws were catalogued, from the year of their CVE number";
  return [
    bars("flaws-by-vendor", "Flaws used by ransomware, by vendor", "Vendor", vendors),
    bars("flaws-by-weakness", "Flaws used by ransomware, by type of weakness", "Weakness", types),
    bars("flaws-by-age", ageTitle, "Catalogued", Object.entries(flaws.byAge)),
  ];
}

function buildFamilyCharts({ byYear, byCipher, withEncryption }: Aggregates["families"]): Chart[] {
  const { bars, years } = createChartSet("MISP galaxy, ransomware cluster", "Families");
  const stated = `the ${formatNumber(withEncryption)} families that state their encryption`;
  const ciphers = rank(byCipher).filter(([, count]) => count > 0);
  return [
    years("families-by-year", "Families with a date, by year", byYear),
    bars("families-by-cipher", `Ciphers named by ${stated}`, "Cipher", ciphers),
  ];
}
