import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createCheckout } from "./support/checkout.ts";
import { findMissing } from "./support/fields.ts";
import { fixturePath, readFixture, readStored } from "./support/fixture.ts";
import { findBanner, listLinks, listTexts, normalizeAddress, readText } from "./support/markup.ts";
import { ORIGIN, siteForFile, siteForTest } from "./support/site.ts";

const release = readStored("release");
const links = readFixture("stored/links.json");
const TEXT_GROUPS = Object.keys(readFixture("site/locales/en/site.json")).join("|");
/** What shows when code asks for a text or a field that released content does not have. */
const UNFILLED = new RegExp(
  `^(${TEXT_GROUPS})\\.[\\w.-]+$|\\{\\{|\\b(undefined|NaN)\\b|\\[object `,
);

const liveRelease = async (site) => (await (await site.fetch("/healthz")).json()).release.id;

function testReleasedSite(site) {
  test.for(readFixture("offered/pages.json"))(
    "$address keeps its texts and links",
    async (page) => {
      const response = await site.fetch(page.address);
      const html = await response.text();
      const normalize = (addresses) =>
        addresses.map((one) => normalizeAddress(one, ORIGIN + page.address));
      expect(page).toMatchObject({
        status: response.status,
        language: /<html[^>]* lang="([^"]*)"/.exec(html)[1],
        title: readText(/<title.*?<\/title>/s.exec(html)[0]),
        heading: readText(/<h1.*?<\/h1>/s.exec(html)[0]),
        indexed: !/<meta[^>]*noindex/.test(html),
      });
      expect(findMissing(page.texts, readText(html))).toEqual([]);
      expect(findMissing(normalize(page.links), normalize(listLinks(html)))).toEqual([]);
      expect(listTexts(html).filter((text) => UNFILLED.test(text))).toEqual([]);
    },
  );

  test.for([
    ["sales-sticky-banner-v1", "2022-05-10", "ember", "Spring sale", "v1", "/special"],
    ["sales-sticky-banner-v2", "2022-06-01", "ticket", "Anniversary sale", "v2", "/special"],
    ["sales-sticky-banner-v3", "2022-07-01", "midnight", "Summer sale", "v3", "/special"],
    [
      "cyber-month-banner",
      "2022-11-01",
      "cyber",
      "Cyber Month",
      "cyber",
      "/cyber-month-business-cloud-storage",
    ],
    ["promotion", "2023-03-02", "ember", "Limited-time offer", "name", "/special"],
  ])("the campaign %s keeps its look, name and link", async ([id, day, look, name, key, link]) => {
    await site.setClock(Date.parse(day));
    expect(findBanner(await site.html("/"))).toEqual({
      id,
      tag: expect.stringMatching(`\\b${look}\\b`),
      text: expect.stringContaining(name),
      links: [link],
    });
    expect(findBanner(await site.html("/de"))).toMatchObject({
      text: expect.stringContaining(readFixture("site/locales/de/site.json").sale[key]),
      links: [`/de${link}`],
    });
  });

  test("a business page's banner leads to the business offer", async () => {
    await site.setClock(Date.parse("2022-05-10"));
    expect(findBanner(await site.html("/business")).links).toEqual(["/special/business"]);
  });

  test("a sale section follows any campaign, or the one that it names", async () => {
    await site.setClock(Date.parse("2022-05-10"));
    expect(await site.html("/special")).toContain("An offer is on");
    expect(await site.html("/special/business")).toContain("No team offer is on");
    await site.setClock(Date.parse("2022-11-01"));
    expect(await site.html("/special/business")).toContain("A team offer is on");
  });

  test.for([
    ["/company", "/about-us"],
    ["/de/team", "/de/about-us"],
    ["/blog/old-keys", "/blog/keys"],
    ["/guides/keys", "/blog/keys"],
    ["/blog/category/how-to/1", "/blog/category/how-to"],
  ])("the old address %s leads to %s", async ([from, to]) => {
    const { status, headers } = await site.fetch(from);
    expect([status, headers.get("Location")]).toEqual([301, to]);
  });

  test("a draft shows only in a preview, and a dated article from its date", async () => {
    expect(await site.html(links.draft)).toContain("This is a draft.");
    for (const address of ["/blog", "/blog/feed.xml", "/sitemap.xml"]) {
      const listed = await site.html(address);
      expect(listed).toContain("/blog/keys");
      expect(listed).not.toMatch(/unfinished|scheduled/);
    }
    await site.setClock(Date.parse("2027-06-02"));
    expect(await site.html("/blog/scheduled")).toContain("This appears by itself.");
  });

  test("every media file keeps its address, but an article's pictures wait for the article", async () => {
    const paths = Object.keys(readStored(release.mediaIndex)).filter(
      (path) => !path.endsWith(".pdf"),
    );
    const answers = await Promise.all(
      paths.map((path) => site.fetch(`/${path}`, { method: "HEAD" })),
    );
    expect(paths.filter((_, at) => answers[at].status !== 200).toSorted()).toEqual([
      "media/covers/scheduled.svg",
      "media/covers/unfinished.svg",
      "media/social/blog/scheduled.png",
      "media/social/blog/unfinished.png",
    ]);
    expect(await site.html("/media/notes.txt")).toBe("These notes are a media file.\n");
    expect(await (await site.fetch("/media/swatch.jpg")).bytes()).toEqual(
      new Uint8Array(readFileSync(fixturePath("site/content/media/swatch.jpg"))),
    );
  });

  test("the report is served only to those who sent its form", async () => {
    const file = "/media/research/ransomware-report.pdf";
    const refused = await site.fetch(file);
    expect(refused.headers.get("Location")).toBe("/ransomware-research-gated?link=expired#report");

    const fields = { form: "report", name: "Dana Example", email: "dana@example.com" };
    const sent = await site.post("/ransomware-research-gated", fields);
    const thanks = await site.html(sent.headers.get("Location"));
    const link = listLinks(thanks).find((address) => address.startsWith(`${file}?token=`));
    expect(await site.html(link)).toMatch(/^%PDF-/);
    expect(await site.html(links.report)).toMatch(/^%PDF-/);
  });

  test("an unsubscribe link leads to /unsubscribe, which takes it", async () => {
    const { url } = await site.operator.unsubscribeLink("dana@example.com");
    expect(new URL(url).pathname).toBe("/unsubscribe");
    expect((await site.post(url, { "List-Unsubscribe": "One-Click" })).status).toBe(200);
  });
}

describe("the stored release, as during a deploy", () => {
  const site = siteForFile();

  test("is live, and every document reads without a problem", async () => {
    const health = await (await site.fetch("/healthz")).json();
    expect(health).toMatchObject({ status: "ok", release: { id: release.id } });
  });

  testReleasedSite(site);
});

describe("the released content files, published on top of it", () => {
  const site = siteForFile();
  let checkout;

  beforeAll(async () => {
    checkout = createCheckout();
    // Without a change, a compiler that gives the released bytes would have nothing to switch on.
    writeFileSync(
      checkout.file("content/pages/added.yaml"),
      "title: Added\ndescription: A new page.\nsections: [{ type: hero, title: A new page }]\n",
    );
    await checkout.ops("content", "publish", "--persist-to", site.folder);
    await site.refresh();
  });
  afterAll(() => checkout?.remove());

  test("are live as a new release", async () => {
    expect(await liveRelease(site)).not.toBe(release.id);
    expect((await site.fetch("/added")).status).toBe(200);
  });

  test("pass the check, and so do the released seeds", async () => {
    expect(await checkout.ops("content", "check")).toContain("No problems");
  });

  testReleasedSite(site);

  test("roll back to the stored release", async () => {
    await checkout.ops("content", "rollback", "--persist-to", site.folder);
    await site.refresh();
    expect(await liveRelease(site)).toBe(release.id);
    expect((await site.fetch("/added")).status).toBe(404);
    expect(await site.html("/")).toContain("Closing title");
  });
});

test("the earlier release's copy serves while KV lacks a key of the live one", async () => {
  const site = await siteForTest({ keys: new RegExp(`^(?!${release.pages["/"].keys.en})`) });
  expect(await site.html("/")).toContain("Earlier closing title");
});

test("the last good copies serve while the documents are gone", async () => {
  const site = await siteForTest({ keys: /^(content|last-good):/ });
  expect(findBanner(await site.html("/de", { country: "DE" })).text).toContain("Winterangebot");
});
