import * as fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../support/property.ts";
import { readCookies, ORIGIN, seed, startSite } from "./support/site.ts";

const withFrench = {
  languages: seed("languages").languages.map((entry) => ({
    ...entry,
    active: entry.active || entry.code === "fr",
  })),
};
const summary = ({ status, headers }) => [status, headers.get("Location")];

test("prefix, slash, rule, language and coupon take one uncached redirect", async () => {
  const site = await startSite({ config: { languages: withFrench } });
  const response = await site.fetch("/en/cost/?gclid=a%2Fb&coupon=SAVE&_gl=1*x", {
    cookie: "locale=fr",
  });

  expect(summary(response)).toEqual([302, "/fr/prices?gclid=a%2Fb&_gl=1*x"]);
  expect(response.headers.get("Cache-Control")).toContain("no-store");
  expect(response.headers.getSetCookie()).toContainEqual(
    expect.stringMatching(/^coupon=SAVE(?=.*Max-Age=604800)(?=.*Domain=\.?example\.com)/),
  );
});

test("a permanent redirect sets no cookie and is cached for five minutes", async () => {
  const response = await (await startSite()).fetch("/en/prices/");
  expect(summary(response)).toEqual([301, "/prices"]);
  expect(response.headers.get("Cache-Control")).toBe("private, max-age=300");
  expect(readCookies(response)).toEqual({});
});

test("the browser's language never redirects", async () => {
  const site = await startSite({ config: { languages: withFrench } });
  expect((await site.fetch("/", { headers: { "Accept-Language": "fr" } })).status).toBe(200);
});

test("the sister app's visitor reaches the store in two steps", async () => {
  const site = await startSite();
  const first = await site.fetch("/?utm_source=tunnel&utm_medium=phone&utm_campaign=settings");
  const second = await site.fetch(first.headers.get("Location"));
  expect(summary(first)).toEqual([302, "/redirect/?destination=appstore"]);
  expect(summary(second)).toEqual([302, expect.stringContaining("https://ios-store.example/")]);
});

test("unknown and malformed addresses get the 404 page", async () => {
  const site = await startSite();
  const paths =
    "/nothing /% /blog/%E0%A4%A /blog/3 /blog/0 /blog/constructor /a%0Ab /media/% /blog/category/none /blog/category/how-to /blog/category/guides/3";
  for (const path of [...paths.split(" "), `/blog/${"x".repeat(600)}`]) {
    const response = await site.fetch(path, { cookie: "consent=%" });
    expect(response.status, path).toBe(404);
    expect(await response.text()).toContain('name="robots" content="noindex"');
  }
  expect(site.logs).toEqual([]);
});

test("HEAD answers as GET does, without a body", async () => {
  const site = await startSite();
  for (const path of ["/prices", "/en/prices", "/nothing", "/media/icons/icon-48.png"]) {
    const head = await site.fetch(path, { method: "HEAD" });
    const get = await site.fetch(path);
    for (const name of ["Content-Type", "Cache-Control", "Location", "ETag"])
      expect(head.headers.get(name)).toBe(get.headers.get(name));
    expect([head.status, await head.text()]).toEqual([get.status, ""]);
    expect((await get.arrayBuffer()).byteLength === 0).toBe(get.status === 301);
  }
});

test("50,000 redirects all work, beside a bad one", async () => {
  const redirects = Array.from({ length: 50_000 }, (_, at) => ({
    from: `/old/${at}`,
    to: `/new/${at}`,
  }));
  const site = await startSite({
    config: { redirects: { redirects: [{ from: "bad" }, ...redirects] } },
  });
  for (const at of [0, 25_000, 49_999])
    expect(summary(await site.fetch(`/old/${at}`))).toEqual([301, `/new/${at}`]);
  expect((await site.fetch("/prices")).status).toBe(200);
});

test("any path, query and cookie ends within one hop on this origin, and never in an error", async () => {
  const site = await startSite({
    config: { languages: withFrench, integrations: { counts: { enabled: false } } },
    local: true,
  });
  const odd = fc.oneof(
    fc.constantFrom(
      "",
      "%",
      "%00",
      "%0A",
      "%2f",
      "\\",
      "..",
      "é",
      "__proto__",
      "-1",
      "1e400",
      "{}",
      '{"offset":-1e13}',
      '{"language":"ar"}',
    ),
    fc.string({ unit: "grapheme-ascii" }),
  );
  const oneOf = (words) =>
    fc.oneof(
      { arbitrary: fc.constantFrom(...words.split(" ")), weight: 3 },
      { arbitrary: odd, weight: 1 },
    );
  const pairs = (names, values, separator) =>
    fc
      .array(fc.tuple(oneOf(names), fc.oneof(odd, oneOf(values))), { maxLength: 4 })
      .map((list) => list.map((pair) => pair.join("=")).join(separator));

  await check(
    fc.asyncProperty(
      fc.array(
        oneOf(
          "en de fr prices cost blog search 1 notes apps media locales page-data page-data.json index back-to-app study opt-out manifest.webmanifest example.org",
        ),
        { maxLength: 3 },
      ),
      pairs(
        "coupon q seats audience period industry token preview code gclid",
        "business month A",
        "&",
      ),
      pairs(
        "locale consent consent_meta coupon currency nc experiment preview FPGCLAW",
        "fr de EUR accepted,ES_AN",
        "; ",
      ),
      async (segments, query, header) => {
        const cookie = encodeURI(header).replaceAll("%20", " ").replaceAll("%25", "%");
        let response = await site.fetch(`/${segments.join("/")}?${query}`, { cookie });
        const next = new URL(response.headers.get("Location") ?? "/", ORIGIN);
        expect(next.origin).toBe(ORIGIN);
        if (response.headers.has("Location")) response = await site.fetch(next.href, { cookie });
        expect([200, 404]).toContain(response.status);
        expect(response.headers.has("Cache-Control")).toBe(true);
      },
    ),
    600,
  );
  expect(site.logs).toEqual([]);
});
