import type { Placeholders } from "../text/placeholders.ts";
import type { Aggregates, Counts, Shares } from "./aggregates.ts";
import { DAYS_TO_IDENTIFY, FLAW_AGES, weaknessName, type Bands } from "./categories.ts";
import { byYear, overallShare, ranked, rankedShares, sumOf, type Count } from "./counts.ts";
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
    claims: claimFacts(claims),
    breaches: breachFacts(breaches),
    flaws: flawFacts(flaws),
    families: familyFacts(families),
  };
  return Object.fromEntries(flatten(facts, ""));
}

function flatten(facts: Facts, prefix: string): [string, string][] {
  return Object.entries(facts).flatMap(([name, fact]): [string, string][] => {
    if (typeof fact === "object") return flatten(fact, `${prefix}${name}.`);
    return [[prefix + name, typeof fact === "number" ? formatNumber(fact) : fact]];
  });
}

function part(count: number, whole: number): Facts {
  return { count, share: formatPercent(count, whole) };
}

function named([name, count]: Count = NONE, whole: number): Facts {
  return { name, ...part(count, whole) };
}

function sumOfBands(counts: Counts, bands: Bands): number {
  return bands.reduce((sum, [band]) => sum + (counts[band] ?? 0), 0);
}

function claimFacts({ byMonth, byGroup, groupsByYear, artefacts }: Aggregates["claims"]): Facts {
  const total = sumOf(byMonth);
  const years = byYear(byMonth);
  const [first = NONE] = years;
  const last = years.at(-1) ?? NONE;
  const groups = ranked(byGroup);
  const months = ranked(byMonth).map(([month, count]): Count => [formatMonth(month), count]);
  const year = (count: Count): Facts => ({
    ...named(count, total),
    groups: groupsByYear[count[0]] ?? 0,
  });
  return {
    period: formatClaimPeriod(byMonth),
    total,
    artefacts,
    perMonth: Math.round(total / months.length),
    peakMonth: named(months[0], total),
    quietestMonth: named(months.at(-1), total),
    firstYear: year(first),
    lastYear: year(last),
    change: `${formatPercent(Math.abs(last[1] - first[1]), first[1])} ${last[1] < first[1] ? "fewer" : "more"}`,
    groups: groups.length,
    topGroup: named(groups[0], total),
    secondGroup: named(groups[1], total),
    topTenGroups: part(sumOf(Object.fromEntries(groups.slice(0, 10))), total),
  };
}

function industryFacts(shares: Shares): Facts {
  const industries = rankedShares(shares).map(([name, { hits, total }]) => ({
    ...named([name, hits], total),
    total,
  }));
  const none = { ...named(NONE, 0), total: 0 };
  const { hits, total } = overallShare(shares);
  return {
    total,
    ransomware: part(hits, total),
    topIndustry: industries[0] ?? none,
    secondIndustry: industries[1] ?? none,
    lastIndustry: industries.at(-1) ?? none,
  };
}

function breachFacts(breaches: Aggregates["breaches"]): Facts {
  const { hits } = overallShare(breaches.byIndustry);
  const outsideSpike = overallShare(breaches.byIndustryWithoutSpike).hits;
  const delays = breaches.ransomwareByDaysToIdentify;
  const timed = sumOf(delays);
  const yearly = Object.entries(breaches.byYear).map(([year, share]): Count => [year, share.hits]);
  const [peak = NONE] = ranked(Object.fromEntries(yearly));
  return {
    period: formatPeriod(breaches),
    firstMonth: formatMonth(breaches.from),
    lastMonth: formatMonth(breaches.to),
    ...industryFacts(breaches.byIndustry),
    peakYear: named(peak, breaches.byYear[peak[0]]?.total ?? 0),
    spike: { period: formatPeriod(breaches.spike), ...part(hits - outsideSpike, hits) },
    withoutSpike: industryFacts(breaches.byIndustryWithoutSpike),
    timed,
    untimed: outsideSpike - timed,
    withinWeek: part(sumOfBands(delays, DAYS_TO_IDENTIFY.slice(0, 2)), timed),
    overMonth: part(sumOfBands(delays, DAYS_TO_IDENTIFY.slice(3)), timed),
  };
}

function flawFacts(flaws: Aggregates["flaws"]): Facts {
  const used = sumOf(flaws.byVendor);
  const vendors = ranked(flaws.byVendor);
  const [weakness, count] = ranked(flaws.byWeakness)[0] ?? NONE;
  return {
    period: formatPeriod(flaws),
    total: flaws.total,
    ransomware: part(used, flaws.total),
    vendors: vendors.length,
    topVendor: named(vendors[0], used),
    secondVendor: named(vendors[1], used),
    topWeakness: named([weaknessName(weakness), count], used),
    weaknesses: Object.keys(flaws.byWeakness).length,
    withoutWeakness: flaws.withoutWeakness,
    twoYearsOld: part(sumOfBands(flaws.byAge, FLAW_AGES.slice(2)), used),
  };
}

function familyFacts(families: Aggregates["families"]): Facts {
  const { total, withEncryption, byCipher } = families;
  const dated = sumOf(families.byYear);
  const years = byYear(families.byYear).map(([year]) => year);
  const [top, second] = ranked(families.byYear);
  return {
    total,
    period: years.length > 0 ? `${years[0]} to ${years.at(-1)}` : "no stated year",
    dated: part(dated, total),
    topYear: named(top, dated),
    secondYear: named(second, dated),
    withEncryption: part(withEncryption, total),
    aes: part(byCipher["AES"] ?? 0, withEncryption),
    rsa: part(byCipher["RSA"] ?? 0, withEncryption),
    aesAndRsa: part(families.withAesAndRsa, withEncryption),
  };
}
