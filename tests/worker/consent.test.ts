import { describe, expect, test } from "vitest";
import { readCookies, NOW, ORIGIN, startSite, readPageState } from "./support/site.ts";

const ALL = "accepted,ES_FU_AN_AD_ADUD_ADPE";
const BANNER = 'class="consent-banner"';
const PATH = "/api/v1/consent";
const records = async (site) => {
  await site.flush();
  return (await site.db.prepare("SELECT * FROM consent_records").all()).results;
};

describe("a choice", () => {
  test.each([
    [{ choice: "accept" }, ALL],
    [{ choice: "reject", analytics: "on" }, "rejected,ES"],
    [{ choice: "selection", advertising: "on" }, "accepted,ES_AD_ADUD_ADPE"],
  ])("%j is kept for 180 days and recorded as %s", async (fields, value) => {
    const site = await startSite();
    const response = await site.post(PATH, { ...fields, back: "/prices?a=1" }, { country: "FR" });

    const [record] = await records(site);
    expect(record).toEqual({
      id: expect.stringMatching(/^[\da-f]{32}$/),
      choice: fields.choice,
      consent: value,
      revision: 1,
      country: "FR",
      created_at: NOW,
    });
    expect([response.status, response.headers.get("Location")]).toEqual([303, "/prices?a=1"]);
    expect(response.headers.getSetCookie()).toEqual(
      [`consent=${value}`, `consent_meta=1.${record.id}`, "cookieconsent_status=dismiss"].map(
        (pair) => `${pair}; Path=/; Max-Age=15552000; Domain=example.com; SameSite=Lax; Secure`,
      ),
    );
  });

  test.each([
    [403, { choice: "accept" }, { Origin: "https://shop.example.com" }],
    [403, { choice: "accept" }, { Origin: "null", "Sec-Fetch-Site": "cross-site" }],
    [422, { choice: "maybe" }, {}],
    [413, { choice: "accept", back: "/".repeat(9000) }, {}],
  ])("is refused with %i, and leaves no trace (%#)", async (status, fields, headers) => {
    const site = await startSite();
    const response = await site.post(PATH, fields, { headers });
    expect([response.status, readCookies(response), await records(site)]).toEqual([status, {}, []]);
  });

  test.each([
    ["reject", "https://example.org/", "/"],
    ["reject", "/.//example.org", "/example.org"],
    ["customize", "/prices?email=a&seats=5", "/cookie-settings?back=%2Fprices%3Fseats%3D5"],
    ["customize", "/opt-out?token=secret", "/cookie-settings?back=%2Fopt-out"],
  ])("%s from %s leads to %s", async (choice, back, location) => {
    const site = await startSite();
    expect((await site.post(PATH, { choice, back })).headers.get("Location")).toBe(location);
  });
});

describe("a page load", () => {
  // prettier-ignore
  test.each([
    ["writes nothing for a tidy choice", "DE", "consent=rejected,ES; consent_meta=1", {}, false],
    ["rewrites an encoded comma", "DE", "consent=rejected%2CES", { consent: "rejected,ES", consent_meta: "1", cookieconsent_status: "dismiss" }, false],
    ["rewrites a legacy object", "DE", 'consent={"analytics_storage":"granted"}', { consent: "accepted,ES_AN", consent_meta: "1", cookieconsent_status: "dismiss" }, false],
    ["rewrites a legacy list", "DE", "consent=functionality:false,analytics:true", { consent: "accepted,ES_AN", consent_meta: "1", cookieconsent_status: "dismiss" }, false],
    ["asks after unrecognised content", "US", "consent=yes", { consent: "ignored,ES" }, true],
    ["asks a traveller whose acceptance was implied", "DE", `consent=${ALL}; consent_meta=implied; _ga=1`, { consent: "ignored,ES", consent_meta: "", _ga: "" }, true],
    ["removes what a refusal denies", "US", "consent=rejected,ES; _ga_X=1; _gcl_au=1; nc=1; coupon=A; other=1", { _ga_X: "", _gcl_au: "", nc: "" }, false],
    ["asks over Tor", "T1", "", { consent: "ignored,ES" }, true],
  ])("%s", async (_name, country, cookie, written, asks) => {
    const response = await (await startSite()).fetch("/", { country, cookie });
    expect(readCookies(response)).toEqual(written);
    expect((await response.text()).includes(BANNER)).toBe(asks);
  });

  test("keeps a default only for the browser session", async () => {
    const site = await startSite();
    for (const country of ["DE", "US"])
      expect((await site.fetch("/", { country })).headers.get("Set-Cookie")).not.toMatch(/Max-Age/);
  });

  test("keeps asking someone whose old refusal had no revision, after the session too", async () => {
    const site = await startSite({ config: { consent: { revision: 2 } } });
    const lines = (await site.fetch("/", { cookie: "consent=rejected,ES" })).headers.getSetCookie();
    const lasting = lines
      .filter((line) => /Max-Age=[1-9]/.test(line))
      .map((line) => line.split(";")[0]);
    expect(lasting).toEqual(["consent_meta=1"]);
    expect(await site.html("/", { cookie: lasting.join("; ") })).toContain(BANNER);
  });

  test("asks everyone again once the revision is raised, until they answer", async () => {
    const site = await startSite({ config: { consent: { revision: 2 } } });
    expect(await site.html("/", { cookie: `consent=${ALL}; consent_meta=1` })).toContain(BANNER);
    const { consent, consent_meta: meta } = readCookies(
      await site.post(PATH, { choice: "accept" }),
    );
    const cookie = `consent=${consent}; consent_meta=${meta}`;
    expect(await site.html("/", { cookie })).not.toContain(BANNER);
    expect(await records(site)).toMatchObject([{ revision: 2 }]);
  });
});

test("Global Privacy Control denies advertising, whatever was chosen", async () => {
  const site = await startSite();
  const headers = { "Sec-GPC": "1" };
  for (const response of [
    await site.fetch("/", { headers }),
    await site.fetch("/", { headers, cookie: `consent=${ALL}; consent_meta=1` }),
    await site.post(PATH, { choice: "accept" }, { headers }),
  ])
    expect(readCookies(response).consent).toBe("accepted,ES_FU_AN");
  expect(await (await site.fetch("/.well-known/gpc.json")).json()).toMatchObject({ gpc: true });
});

test("an operator's own cookie is listed in the policy, and removed on refusal", async () => {
  const cookies = [{ name: "_fbp", type: "advertising", purpose: "Measures our ads.", days: 90 }];
  const site = await startSite({ config: { consent: { cookies, lifetimeDays: 200 } } });
  const text = (await site.html("/legal/cookies")).replace(/(<[^>]+>)+/g, "|");
  expect(text).toContain("|_fbp|Measures our ads.|90 days|");
  expect(text).toContain("|consent|Holds your cookie choice.|200 days|");
  const response = await site.post(PATH, { choice: "reject" }, { cookie: "_fbp=1" });
  expect(readCookies(response)).toMatchObject({ _fbp: "" });
});

describe("tags", () => {
  const integrations = { tagManager: { id: "GTM-TEST" } };
  const variables = { CONSOLE_HOST: "console.example.com" };

  test("out of the box the policy admits no other host", async () => {
    const response = await (await startSite()).fetch("/");
    expect(response.headers.get("Content-Security-Policy")).not.toMatch(/https?:|\*/);
    expect(readPageState(await response.text())).not.toHaveProperty("tags");
  });

  test("the policy follows the configuration and not the visitor", async () => {
    const more = {
      pixel: { url: "https://pixel.example/p.gif" },
      allowedHosts: { script: ["https://tags.example"] },
    };
    const site = await startSite({
      variables,
      config: { integrations: { ...integrations, ...more } },
    });
    const policyFor = async (country) =>
      (await site.fetch("/", { country })).headers.get("Content-Security-Policy");
    const policy = await policyFor("DE");
    expect(policy).toContain(
      "script-src 'self' https://www.googletagmanager.com https://tags.example;",
    );
    expect(policy).toMatch(/img-src [^;]*https:\/\/pixel\.example;/);
    expect(await policyFor("US")).toBe(policy);
  });

  test.each([
    ["/", "ignored,ES", false],
    ["/", "rejected,ES", false],
    ["/", "accepted,ES_FU", false],
    ["/", "accepted,ES_AN", true],
    ["/", "accepted,ES_AD_ADUD_ADPE", true],
    ["/opt-out?token=secret", ALL, false],
  ])("%s with %s has the no-script frame: %s", async (address, value, hasFrame) => {
    const site = await startSite({ variables, config: { integrations } });
    const html = await site.html(address, { cookie: `consent=${value}` });
    expect(html.includes("/ns.html?id=GTM-TEST")).toBe(hasFrame);
  });

  test.each([
    [{}, undefined],
    [variables, "example.com"],
    [{ ADMIN_TOKEN: undefined }, "example.com"],
  ])("stay off a hostname that also serves the console (%j)", async (given, cookieDomain) => {
    const site = await startSite({ variables: given, config: { integrations } });
    expect(readPageState(await site.html(`${ORIGIN}/`)).tags?.cookieDomain).toBe(cookieDomain);
  });

  test("the visitor id needs both the pixel and analytics consent", async () => {
    const site = await startSite();
    expect(readCookies(await site.fetch("/"))).not.toHaveProperty("nextbid");
    await site.put("integrations", { pixel: { url: "https://pixel.example/p.gif" } });
    expect(readCookies(await site.fetch("/", { country: "DE" }))).not.toHaveProperty("nextbid");
    expect(readCookies(await site.fetch("/")).nextbid).toMatch(/^[\da-f]{32}$/);
  });
});
