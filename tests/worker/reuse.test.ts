import { expect, test } from "vitest";
import { release, seed, startSite } from "./support/site.ts";

const languages = seed("languages").languages.map((entry) => ({
  ...entry,
  active: ["en", "de", "ar"].includes(entry.code),
}));

/** They differ in everything that a page can depend on. The first sees only part of the blog. */
const VISITS = [
  {
    now: Date.UTC(2021, 0, 1),
    start: "https://www.example.com",
    country: "US",
    cookie: "coupon=CLUB25",
  },
  {
    now: Date.UTC(2024, 10, 19),
    start: "https://www.example.com/ar",
    country: "GB",
    cookie: "consent=accepted,ES_FU",
    headers: { "User-Agent": "iPhone" },
  },
  {
    now: Date.UTC(2024, 10, 20),
    start: "https://other.example.net",
    query: "?audience=business&seats=4&token=a&industry=1",
    country: "DE",
  },
  {
    now: Date.UTC(2026, 0, 1),
    start: "https://www.example.com",
    query: "?period=month&q=photo&code=a",
    country: "SE",
    cookie: "consent=rejected,ES",
    headers: { "User-Agent": "Macintosh" },
  },
];

test("an isolate that has served others gives each visitor the page that a new one would", async () => {
  const options = {
    config: { languages: { languages }, integrations: { counts: { enabled: false } } },
    now: 0,
  };
  const [used, fresh] = [await startSite(options), await startSite(options)];
  const articles = Object.keys(release.articles).filter((_, at) => at % 5 === 0);
  const paths = [
    ...Object.keys(release.pages),
    ...["", "/2", "/category/guides", "/search"].map((rest) => `/blog${rest}`),
    ...articles.map((slug) => `/blog/${slug}`),
  ];

  for (const { now, start, query = "", ...visitor } of VISITS) {
    [used.now, fresh.now] = [now, now];
    const answer = async (site, path) => {
      const response = await site.fetch(start + path.replace(/\/$/, "") + query, visitor);
      // Each showing of a form has a random id.
      const html = (await response.text()).replace(
        /(?<=type="hidden"[^>]* value=")[\w-]{20,}"/g,
        "",
      );
      return [response.status, [...response.headers], html];
    };
    const together = await Promise.all(paths.map((path) => answer(used, path)));
    for (const [at, path] of paths.entries()) {
      fresh.restart();
      expect(together[at], start + path).toEqual(await answer(fresh, path));
    }
  }
  expect(fresh.logs).toEqual([]);
});

test("visitors whose requests interleave share nothing", async () => {
  const site = await startSite();
  const visitors = [
    [
      { country: "DE", cookie: "coupon=ANNA" },
      /consent-banner.*currency=EUR&amp;coupon=ANNA/s,
      "BEN",
    ],
    [{ country: "US", cookie: "coupon=BEN" }, /currency=USD&amp;coupon=BEN/, "consent-banner"],
  ];
  await Promise.all(
    Array.from({ length: 20 }, async (_, at) => {
      const [visitor, own, others] = visitors[at % 2];
      const html = await site.html("/prices", visitor);
      expect(html).toMatch(own);
      expect(html).not.toContain(others);
    }),
  );
});
