// What a report must say of a list of visits, worked out with none of the site's own counting.

const sum = (visits, amount) => visits.reduce((total, visit) => total + Number(amount(visit)), 0);
const views = (visits) => sum(visits, ({ pages }) => pages.length);

function group(items, nameOf, describe) {
  const named = items.filter((item) => nameOf(item) !== undefined);
  return Array.from(Map.groupBy(named, nameOf), ([name, same]) => describe(name, same));
}

const counted = (field, names) =>
  group(
    names,
    (name) => name,
    (name, same) => ({ [field]: name, count: same.length }),
  );

const funnel = (visits) => ({
  visits: visits.length,
  plans: sum(visits, ({ sawPlans }) => sawPlans),
  checkouts: sum(visits, ({ checkoutClicks }) => checkoutClicks > 0),
  checkoutClicks: sum(visits, ({ checkoutClicks }) => checkoutClicks),
  leads: sum(visits, ({ isLead }) => isLead),
});

/** The measurement at three quarters, rounded up to the step that the docs state. */
function percentile(name, device, visits) {
  const sorted = visits.map(({ vitals }) => vitals[name]).toSorted((one, other) => one - other);
  const step = name === "LCP" ? 50 : 10;
  const p75 = Math.ceil(sorted[Math.ceil(0.75 * sorted.length) - 1] / step) * step;
  return { name, device, p75: name === "CLS" ? p75 / 1000 : p75, samples: sorted.length };
}

export function planFigures(day, visits) {
  const funnels = (nameOf, changes) =>
    group(visits, nameOf, (name, same) => ({ name, ...funnel(same), ...changes }));
  const audiences = (field) =>
    group(
      visits,
      (visit) => visit[field],
      (name, same) => ({ name, visits: same.length, views: views(same) }),
    );
  const all = (valueOf) => visits.flatMap(valueOf);
  const { leads, checkoutClicks } = funnel(visits);
  return {
    totals: {
      ...funnel(visits),
      views: views(visits),
      downloads: sum(visits, ({ download }) => download !== undefined),
    },
    viewsByDay: [{ day, count: views(visits), visits: visits.length, checkoutClicks, leads }],
    viewsByPage: counted(
      "page",
      all(({ pages }) => pages),
    ),
    entryPages: counted(
      "page",
      all(({ pages }) => pages[0]),
    ),
    sources: funnels(({ source }) => source.source).map(({ name, ...row }) => ({
      source: name,
      ...row,
    })),
    referrers: funnels(({ source }) => source.referrer || undefined),
    mediums: funnels(({ source }) => source.medium || undefined),
    utmCampaigns: funnels(({ source }) => source.campaign || undefined),
    campaigns: funnels(({ campaign }) => campaign, { leads: 0 }),
    coupons: funnels(({ coupon }) => coupon, { leads: 0 }),
    countries: audiences("country"),
    devices: audiences("device"),
    languages: audiences("language"),
    downloads: counted(
      "name",
      all(({ download }) => download),
    ),
    leads: [{ name: "contact", count: leads }],
    vitals: ["LCP", "INP", "CLS"].flatMap((name) => [
      percentile(name, "all", visits),
      ...group(
        visits,
        ({ device }) => device,
        (device, same) => percentile(name, device, same),
      ),
    ]),
    checkoutClicks: counted(
      "campaign",
      all((visit) => Array(visit.checkoutClicks).fill(visit.campaign)),
    ),
    consent: counted(
      "choice",
      all(({ choice }) => choice),
    ),
    missingPaths: counted(
      "path",
      all(({ missingPath }) => missingPath),
    ).map((row) => ({ ...row, lastDay: day })),
  };
}
