import { expect, test } from "vitest";
import { buildTokens } from "#domain/brand/tokens.ts";
import { localSiteForFile } from "../content/support/site.ts";
import { findWcagViolations } from "../support/accessibility.ts";
import { SHIPPED_COLORS } from "./support/site.ts";

const LOOKS = { US: "ember", CA: "ticket", MX: "midnight", DE: "cyber" };
const campaigns = Object.entries(LOOKS).map(([country, look]) => ({
  id: look,
  look,
  countries: [country],
  startTimestamp: 0,
  endTimestamp: 4e12,
  coupon: "HALF",
  discount: 50,
}));
// The widget's defaults are the shipped colours.
const site = localSiteForFile({
  campaigns: { campaigns, businessCampaign: true },
  consent: { widget: {} },
});

test.for([
  ["/", "US"],
  ["/plans", "CA"],
  ["/ransomware-risk-index", "MX"],
  ["/blog/what-is-dns", "DE"],
])(
  "the shipped colours have enough contrast on %s, under the banners of %s",
  async ([path, country]) => {
    const { page } = await site.visitor({ country, reducedMotion: "reduce" });
    await page.goto(path);
    // Set here, so that the check outlasts a change of the brand file.
    await page.evaluate(
      (palette) => {
        for (const [name, color] of Object.entries(palette))
          document.documentElement.style.setProperty(
            `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
            color,
          );
        for (const transition of document.getAnimations()) transition.cancel();
      },
      buildTokens({ colors: SHIPPED_COLORS }),
    );
    expect(await page.locator(`.look-${LOOKS[country]}[data-campaign]`).count()).toBe(1);
    expect(await findWcagViolations(page, { only: ["color-contrast"] })).toEqual([]);
  },
);
