import { AxeBuilder } from "@axe-core/playwright";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

/** What axe finds against WCAG 2.2 AA: by `only` these rules, or by all but those to `skip`. */
export async function findWcagViolations(page, { within = "html", only, skip = [] } = {}) {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .options({
      runOnly: only ?? STANDARDS,
      rules: Object.fromEntries(skip.map((id) => [id, { enabled: false }])),
      // Describing each element that passes is much of axe's time.
      resultTypes: ["violations"],
    })
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
