import { expect, test } from "vitest";
import { readFixture, readStored } from "./support/fixture.ts";
import { findBanner, listCheckoutLinks, listLinks, readText } from "./support/markup.ts";
import { ORIGIN, siteForFile } from "./support/site.ts";

const site = siteForFile();
const cookies = readFixture("stored/cookies.json");
const documents = readFixture("stored/kv.json")
  .filter(({ key }) => key.startsWith("config:"))
  .map(({ key, text }) => ({ name: key.replace("config:", ""), text }));

test.for(documents)(
  "config:$name opens as it was saved, and saves again",
  async ({ name, text }) => {
    expect(await site.operator.document(name)).toMatchObject({
      text,
      revision: 2,
      publication: "published",
    });
    const save = (given) => site.operator.save(name, given, { baseRevision: 2, dryRun: true });
    expect((await save(text)).outcome).toBe("unchanged");
    expect((await save(JSON.stringify(readFixture(`site/kv-seed/${name}.json`)))).outcome).toBe(
      "dry-run",
    );
  },
);

test.for([
  ["/pricing", 301, "/plans"],
  ["/go-premium", 302, "/special"],
  ["/apps/mac", 301, "/download/mac"],
  ["/articles/keys", 301, "/blog/keys"],
  ["/help", 307, "https://help.quillbox.example/start"],
  ["/de/preise", 308, "/de/plans"],
  ["/redirect?destination=status", 302, "https://status.quillbox.example/"],
  [
    "/?utm_source=sister&utm_medium=in-app&utm_campaign=menu",
    302,
    "/redirect/?destination=appstore",
  ],
])("%s answers %i to %s", async ([address, ...answer]) => {
  const { status, headers } = await site.fetch(address);
  expect([status, headers.get("Location")]).toEqual(answer);
});

test("the site's settings apply", async () => {
  expect(await site.html("https://mirror.example/sitemap.xml")).toContain(
    `<loc>${ORIGIN}/plans</loc>`,
  );
  expect(listLinks(await site.html("/redirect-auth?code=1&state=2"))).toContain(
    "quillbox://signed-in?code=1",
  );
  expect(await site.state("/index")).toMatchObject({
    fonts: readStored("config:site").fonts,
    serviceWorker: false,
  });
});

test("a campaign keeps its text, look, link, coupon, countries and audience", async () => {
  expect(findBanner(await site.html("/", { country: "AT" }))).toEqual({
    id: "winter",
    tag: expect.stringContaining("midnight"),
    text: expect.stringMatching(/Winter offer.*25%/),
    links: ["/partner"],
  });
  expect(listCheckoutLinks(await site.html("/plans", { country: "AT" }))[0]).toContain(
    "coupon=WINTER25",
  );
  expect(findBanner(await site.html("/", { country: "FR" }))).toBeUndefined();
  expect(findBanner(await site.html("/business", { country: "AT" }))).toBeUndefined();
});

test("a campaign's countdown keeps its hidden period", async () => {
  const isCounting = async () =>
    /<(?![^>]*\shidden[\s=>])[^>]*\sdata-countdown[\s=>]/.test(
      await site.html("/", { country: "AT" }),
    );
  expect(await isCounting()).toBe(true);
  await site.setClock(Date.parse("2026-12-30"));
  expect(await isCounting()).toBe(false);
});

test("a language keeps its direction, and its folder of texts", async () => {
  expect(await site.html("/ar")).toMatch(/<html[^>]* dir="rtl"/);
  expect(await site.html("/ch/blog")).toContain("Der Blog von Quillbox");
});

test("the consent settings apply", async () => {
  const { consent } = await site.state("/index", {
    country: "BR",
    headers: { "Accept-Language": "de" },
  });
  expect(consent).toMatchObject({
    policy: { asksFirst: true, revision: 2 },
    days: 90,
    alwaysGrantsAnalytics: true,
    language: "de",
    policyLink: "/privacy-policy",
  });
  expect((await site.state("/index", { country: "IT" })).consent.policy.asksFirst).toBe(false);
  const policy = await site.html("/privacy-policy/cookies");
  for (const part of ["#123456", "11px", "Keeps a chat open."]) expect(policy).toContain(part);

  const { headers } = await site.post("/api/v1/consent", { choice: "reject" });
  const line = headers.getSetCookie().find((one) => one.startsWith("consent=rejected"));
  expect(line).toMatch(/Domain=\.?www\.quillbox\.example/i);
  expect(line).toContain(`Max-Age=${90 * 86_400}`);
});

test.for([
  ["/plans", "FR", "€107.88"],
  ["/plans", "FR", "7 GB"],
  ["/plans?period=month", "US", "$12.99"],
  ["/plans", "XX", "SEK 1,080"],
  ["/business-plans", "CA", "$119.88"],
  ["/business-plans?seats=40", "FR", "€4,795.20"],
  ["/partner", "FR", "15%"],
])(
  "%s in %s shows %s, from the stored plans and dynamic prices",
  async ([address, country, text]) => {
    expect(readText(await site.html(address, { country }))).toContain(text);
  },
);

test("the tags, captchas and allowed hosts apply", async () => {
  expect(await site.state("/index", { cookie: cookies.accepted })).toMatchObject({
    tags: {
      origin: "https://tags.example",
      managerId: "GTM-FIXTURE",
      analyticsId: "G-FIXTURE",
      cookieDomain: "quillbox.example",
      linkerDomains: ["pay.quillbox.example"],
    },
    pixel: "https://pixel.example/p.gif",
  });
  const contact = await site.fetch("/contact-us");
  expect(await contact.text()).toContain("visible-key");
  expect(await site.html("/programmes")).toMatch(/generic-key.*invisible-key/s);
  const { allowedHosts } = readStored("config:integrations");
  for (const host of [...Object.values(allowedHosts).flat(), "https://captcha.example"])
    expect(contact.headers.get("Content-Security-Policy")).toContain(host);
});

test("the product API gets its requests", async () => {
  await site.fetch("/api/v2/account?full=1");
  expect(site.calls).toMatchObject([{ url: "https://api.quillbox.example/api/v2/account?full=1" }]);
});

test("a document that leaves its fields out keeps the released defaults", async () => {
  await site.kv.put("config:consent", JSON.stringify({ version: 1 }));
  await site.refresh();
  expect((await site.state("/index", { country: "US" })).consent).toMatchObject({
    policy: { asksFirst: true, revision: 1 },
    days: 180,
    alwaysGrantsAnalytics: false,
    policyLink: "/privacy-policy/cookies",
  });
});
