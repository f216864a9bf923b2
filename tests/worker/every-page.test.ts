import { expect, test } from "vitest";
import { release, startSite } from "./support/site.ts";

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
  ...Object.keys(release.articles).map((name) => `/blog/${name}`),
];

async function readSitemap(site) {
  const xml = await site.html("/sitemap.xml");
  return Array.from(xml.matchAll(/<loc>https:\/\/[^/]+([^<]*)/g), ([, path]) => path);
}

test("the sitemap lists every indexable page, each with a head of its own", async () => {
  const site = await startSite();
  const paths = await readSitemap(site);
  expect(LISTED.filter((path) => !paths.includes(path))).toEqual([]);
  expect(
    paths.filter((path) => path.startsWith("/blog/category/") && !LISTS.includes(path)),
  ).toEqual([]);

  const seen = new Set();
  for (const path of paths) {
    const response = await site.fetch(path);
    const html = await response.text();
    expect(response.status, path).toBe(200);
    expect(html).toContain(`rel="canonical" href="https://www.example.com${path}"`);
    expect(html).toMatch(/"og:image" content="https:[^"]+\.png"/);
    expect(html.match(/<h1[ >]/g), path).toHaveLength(1);
    expect(html.match(/content="noindex"|>undefined<|\{\{(?!count)\w+\}\}/), path).toBeNull();
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/s.exec(html)[1])["@graph"]).not.toEqual([]);
    for (const pattern of [/<title[^>]*>([^<]+)/, /name="description" content="([^"]+)/]) {
      const [, text] = pattern.exec(html);
      expect(seen.has(text), text).toBe(false);
      seen.add(text);
    }
  }
  expect(site.logs).toEqual([]);
});

test("hand-off, result and duplicate pages answer, unindexed and out of the sitemap", async () => {
  const site = await startSite();
  const listed = await readSitemap(site);
  for (const path of UNLISTED) {
    const response = await site.fetch(path);
    expect([path, response.status, listed.includes(path)]).toEqual([path, 200, false]);
    expect(await response.text()).toContain('name="robots" content="noindex"');
  }
});

test("a redirected page leaves the sitemap", async () => {
  const redirects = ["/invite", "/en/youtube"].map((from) => ({ from, to: "/plans" }));
  const paths = await readSitemap(await startSite({ config: { redirects: { redirects } } }));
  expect(["/invite", "/youtube", "/plans"].map((path) => paths.includes(path))).toEqual([
    false,
    false,
    true,
  ]);
});

test("a list's first page has one address", async () => {
  const site = await startSite();
  for (const path of ["/blog", "/blog/category/how-to"])
    expect((await site.fetch(`${path}/1`)).headers.get("Location")).toBe(path);
});

test("the search finds articles by other forms of a word, and shows the query as text", async () => {
  const site = await startSite();
  expect(await site.html("/blog/search?q=SIM+swappings")).toContain(
    'href="/blog/what-is-sim-swapping"',
  );
  expect(await site.html("/blog/search?q=<b>constructor")).not.toContain("<b>constructor");
});
