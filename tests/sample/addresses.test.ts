import { expect, test } from "vitest";
import { release } from "../content/support/site.ts";
import { seed } from "../support/server.ts";
import { startSite } from "./support/site.ts";

const get = startSite();

const under = (start, names) => names.split(/\s+/).map((name) => `${start}/${name}`);
const list = (start, pages) =>
  Array.from({ length: pages }, (_, at) => (at ? `${start}/${at + 1}` : start));
const { slug } = release.brand;

const LISTS = [
  ...list("/blog", 13),
  ...Object.entries({
    business: 1,
    "cybersecurity-news": 1,
    "expert-analysis": 4,
    "how-to": 2,
    "infosec-101": 5,
    "people-and-culture": 1,
    "product-news": 1,
  }).flatMap(([category, pages]) => list(`/blog/category/${category}`, pages)),
];
const UNLISTED = under(
  "",
  `account-auth-error account-login-success account-signup-success
  download-general dropbox-login-success home-alt ransomware-research-gated redirect redirect-auth
  unsubscribe welcome`,
);
const LISTED = [
  "/",
  ...under(
    "",
    `about-us affiliate business business-cloud-storage business-referral-terms-conditions
    cloud-storage contact-us creators cyber-month-business-cloud-storage document-storage download
    download-premium features get-started influencers invite local-encryption-for-business
    malware-analysis plans press-area privacy-policy ransomware-attack-statistics
    ransomware-attacks-report ransomware-research ransomware-risk-index refer-business
    referral-campaign referral-terms-of-service secure-business-cloud-storage secure-cloud-storage
    special youtube ${slug}-cloud ${slug}-download privacy-policy/cookies privacy-policy/gdpr
    special/business youtube/generic`,
  ),
  ...under(
    "/business-cloud-storage",
    "education financial-services gdpr-compliance healthcare hipaa-compliance lawyers",
  ),
  ...under("/download", "android app ios mac web-access windows"),
  ...under(
    "/features",
    `automatic-backup cloud-sync drag-and-drop end-to-end-encryption
    multi-factor-authentication secure-file-sharing-for-business secure-file-transfer
    zero-knowledge-encryption`,
  ),
  ...LISTS,
];

async function readSitemap() {
  const { text } = await get("/sitemap.xml");
  return Array.from(text.matchAll(/<loc>https:\/\/[^/]+([^<]*)/g), ([, path]) => path);
}

const readHead = (html) =>
  [/<title[^>]*>([^<]+)/, /name="description" content="([^"]+)/].map(
    (pattern) => pattern.exec(html)[1],
  );

test("each fixed address answers and is in the sitemap, with a title and a description of its own", async () => {
  const listed = await readSitemap();
  const heads = [];
  for (const path of LISTED) {
    const { status, text } = await get(path);
    expect([path, status, listed.includes(path)]).toEqual([path, 200, true]);
    heads.push(...readHead(text));
  }
  expect(heads.filter((text, at) => heads.indexOf(text) !== at)).toEqual([]);
  expect(listed.length).toBeGreaterThan(200);
});

test("hand-off, result and duplicate pages answer, unindexed and out of the sitemap", async () => {
  const listed = await readSitemap();
  for (const path of UNLISTED) {
    const { status, text } = await get(path);
    expect([path, status, listed.includes(path)]).toEqual([path, 200, false]);
    expect(text).toContain('name="robots" content="noindex"');
  }
});

test.for([
  "/redirect-auth",
  "/account-login-success",
  "/account-signup-success",
  "/dropbox-login-success",
])("%s hands the visitor back to the app, and keeps its address private", async (path) => {
  const { text, headers } = await get(`${path}?code=a`);
  expect(text).toContain(`href="${seed("site").appLink.url.replace("{{slug}}", slug)}?code=a"`);
  expect(headers.get("Referrer-Policy")).toBe("no-referrer");
});

test.for([
  ["contact", "/contact-us"],
  ["sales", "/business"],
  ["affiliate", "/affiliate"],
  ["creators", "/creators"],
  ["referral", "/refer-business"],
  ["invite", "/invite"],
  ["report", "/ransomware-research-gated"],
  ["unsubscribe", "/unsubscribe"],
])("the %s form is on %s", async ([form, path]) => {
  expect((await get(path)).text).toContain(`name="form" value="${form}"`);
});

test("each creator page has a coupon of its own, with a discount that the site knows", async () => {
  const paths = Object.keys(release.pages).filter((path) => path.startsWith("/youtube/"));
  const withoutCampaigns = startSite({ campaigns: '{"version":1,"campaigns":[]}' });
  const coupons = new Set();
  for (const path of paths) {
    const { text } = await withoutCampaigns(path);
    expect(text, path).toContain("<del>");
    coupons.add(/&amp;coupon=([\w-]+)/.exec(text)[1]);
  }
  expect(paths.length).toBeGreaterThanOrEqual(11);
  expect(coupons.size).toBe(paths.length);
});

test("the business page shows the seeded price for each user and year", async () => {
  const { plans } = seed("pricing");
  const { year } = plans.find(({ audience }) => audience === "business").prices.USD;
  const price = (year / 100).toLocaleString("en", { style: "currency", currency: "USD" });
  expect((await get("/business")).text).toContain(`${price} per user per year`);
});

test.for(["/de", "/de/plans", "/ar", "/ar/plans"])("%s has a translation", async (path) => {
  const languages = seed("languages").languages.map((entry) => ({ ...entry, active: true }));
  const { text } = await startSite({ languages: JSON.stringify({ version: 1, languages }) })(path);
  expect(text).toMatch(new RegExp(`<main [^>]*lang="${path.slice(1, 3)}"`));
});
