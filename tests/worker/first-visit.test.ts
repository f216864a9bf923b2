import { expect, test } from "vitest";
import { readCookies, startSite } from "./support/site.ts";

test("a visitor from Germany is asked, and one from the United States is not", async () => {
  const site = await startSite();
  const [german, american] = [await site.fetch("/", { country: "DE" }), await site.fetch("/")];

  expect(readCookies(german)).toEqual({ consent: "ignored,ES" });
  expect(await german.text()).toContain('class="consent-banner"');
  expect(readCookies(american)).toEqual({
    consent: "accepted,ES_FU_AN_AD_ADUD_ADPE",
    consent_meta: "implied",
    country_code: "US",
  });
  expect(await american.text()).not.toContain('class="consent-banner"');
  expect(site.logs).toEqual([]);
});
