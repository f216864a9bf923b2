import type { Placeholders } from "../text/placeholders.ts";
import type { Aggregates, Counts, Shares } from "./aggregates.ts";
import { DAYS_TO_IDENTIFY, FLAW_AGES, weaknessName, type Bands } from "./categories.ts";
import {
  sumByYear,
  countHits,
  sumShares,
  rank,
  rankShares,
  sumCounts,
  type Count,
} from "./counts.ts";
import {
  formatClaimPeriod,
  formatMonth,
  formatNumber,
  formatPercent,
  formatPeriod,
} from "./format.ts";

interface Facts {
  [name: string]: string | number | Facts;
}

const NONE: Count = ["none", 0];

/** Every figure that prose may quote, such as `claims.total` or `flaws.topVendor.share`. */
export function researchPlaceholders({
  claims,
  breaches,
  flaws,
  families,
}: Aggregates): Placeholders {
  const facts = {
    claims: describeClaims(claims),
    breaches: describeBreaches(breaches),
    flaws: describeFlaws(flaws),
    families: describeFamilies(families),
  };
  return Object.fromEntries(flatten(facts, ""));
}

function flatten(facts: Facts, prefix: string): [string, string][] {
  return Object.entries(facts).flatMap(([name, fact]): [string, string][] => {
    if (typeof fact === "object") return flatten(fact, `${prefix}${name}.`);
    return [[prefix + name, typeof fact === "number" ? formatNumber(fact) : fact]];
  });
}

function describePart(count: number, whole: number): Facts {
  return { count, share: formatPercent(count, whole) };
}

function describeNamed([name, count]: Count = NONE, whole: number): Facts {
  return { name, ...describePart(count, whole) };
}

function sumBands(counts: Counts, bands: Bands): number {
  return bands.reduce((sum, [band]) => sum + (counts[band] ?? 0), 0);
}

function describeClaims({
  byMonth,
  byGroup,
  groupsByYear,
  artefacts,
}: Aggregates["claims"]): Facts {
  const total = sumCounts(byMonth);
  const years = sumByYear(byMonth);
  const [first = NONE] = years;
  const last = years.at(-1) ?? NONE;
  const groups = rank(byGroup);
  const months = rank(byMonth).map(([month, count]): Count => [formatMonth(month), count]);
  const year = (count: Count): Facts => ({
    ...describeNamed(count, total),
    groups: groupsByYear[count[0]] ?? 0,
  });
  return {
    period: formatClaimPeriod(byMonth),
    total,
    artefacts,
    perMonth: Math.round(total / months.length),
    peakMonth: describeNamed(months[0], total),
    quietestMonth: describeNamed(months.at(-1), total),
    firstYear: year(first),
    lastYear: year(last),
    change: `${formatPercent(Math.abs(last[1] - first[1]), first[1])} ${last[1] < first[1] ? "fewer" : "more"}`,
    groups: groups.length,
    topGroup: describeNamed(groups[0], total),
    secondGroup: describeNamed(groups[1], total),
    topTenGroups: describePart(sumCounts(Object.fromEntries(groups.slice(0, 10))), total),
  };
}

function describeIndustries(shares: Shares): Facts {
  const industries = rankShares(shares).map(([name, { hits, total }]) => ({
    ...describeNamed([name, hits], total),
    total,
  }));
  const none = { ...describeNamed(NONE, 0), total: 0 };
  const { hits, total } = sumShares(shares);
  return {
    total,
    ransomware: describePart(hits, total),
    topIndustry: industries[0] ?? none,
    secondIndustry: industries[1] ?? none,
    lastIndustry: industries.at(-1) ?? none,
  };
}

function describeBreaches(breaches: Aggregates["breaches"]): Facts {
  const { hits } = sumShares(breaches.byIndustry);
  const outsideSpike = sumShares(breaches.byIndustryWithoutSpike).hits;
  const delays = breaches.ransomwareByDaysToIdentify;
  const timed = sumCounts(delays);
  const [peak = NONE] = rank(countHits(breaches.byYear));
  return {
    period: formatPeriod(breaches),
    firstMonth: formatMonth(breaches.from),
    lastMonth: formatMonth(breaches.to),
    ...describeIndustries(breaches.byIndustry),
    peakYear: describeNamed(peak, breaches.byYear[peak[0]]?.total ?? 0),
    spike: { period: formatPeriod(breaches.spike), ...describePart(hits - outsideSpike, hits) },
    withoutSpike: describeIndustries(breaches.byIndustryWithoutSpike),
    timed,
    untimed: outsideSpike - timed,
    withinWeek: describePart(sumBands(delays, DAYS_TO_IDENTIFY.slice(0, 2)), timed),
    overMonth: describePart(sumBands(delays, DAYS_TO_IDENTIFY.slice(3)), timed),
  };
}

function describeFlaws(flaws: Aggregates["flaws"]): Facts {
  const used = sumCounts(flaws.byVendor);
  const vendors = rank(flaws.byVendor);
  const [weakness, count] = rank(flaws.byWeakness)[0] ?? NONE;
  return {
    period: formatPeriod(flaws),
    total: flaws.total,
    ransomware: describePart(used, flaws.total),
    vendors: vendors.length,
    topVendor: describeNamed(vendors[0], used),
    secondVendor: describeNamed(vendors[1], used),
    topWeakness: describeNamed([weaknessName(weakness), count], used),
    weaknesses: Object.keys(flaws.byWeakness).length,
    withoutWeakness: flaws.withoutWeakness,
    twoYearsOld: describePart(sumBands(flaws.byAge, FLAW_AGES.slice(2)), used),
  };
}

function describeFamilies(families: Aggregates["families"]): Facts {
  const { total, withEncryption, byCipher } = families;
  const dated = sumCounts(families.byYear);
  const years = sumByYear(families.byYear).map(([year]) => year);
  const [top, second] = rank(families.byYear);
  return {
    total,
    period: years.length > 0 ? `${years[0]} to ${years.at(-1)}` : "no stated year",
    dated: describePart(dated, total),
    topYear: describeNamed(top, dated),
    secondYear: describeNamed(second, dated),
    withEncryption: describePart(withEncryption, total),
    aes: describePart(byCipher["AES"] ?? 0, withEncryption),
    rsa: describePart(byCipher["RSA"] ?? 0, withEncryption),
    aesAndRsa: describePart(families.withAesAndRsa, withEncryption),
  };
}
