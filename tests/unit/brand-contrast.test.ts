import { wcagContrast } from "culori";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkBrand, listContrastFaults } from "#domain/brand/check.ts";
import { deriveColors } from "#domain/brand/derive-colors.ts";
import { buildTokens } from "#domain/brand/tokens.ts";
import { buildWidgetTokens, checkWidget } from "#domain/brand/widget.ts";
import { mix } from "#domain/colors/contrast.ts";
import { consentSchema } from "#domain/config/consent.ts";
import { check } from "../support/property.ts";

const WHITE = "#ffffff";
const toHex = (...channels) => `#${Buffer.from(channels).toString("hex")}`;
const channel = fc.nat(255);
const color = fc.oneof(
  fc.tuple(channel, channel, channel).map((channels) => toHex(...channels)),
  channel.map((grey) => toHex(grey, grey, grey)),
);
const chosen = fc.record({ ink: color, primary: color, soft: color, deep: color, accent: color });
const colors = fc.oneof(color.map(deriveColors), chosen);
const GREEN = { colors: deriveColors("#0b5d3b") };
const toWidget = (widget) => consentSchema.parse({ version: 1, widget }).widget;

/** The pairs that fall short, by another library's measure than the one that chose them. */
function findWeak(pairs) {
  return pairs.flatMap(([text, grounds, least = 4.5]) =>
    grounds.flatMap((ground) => {
      const alpha = Number.parseInt(text.slice(7) || "ff", 16) / 255;
      const ratio = wcagContrast(mix(text.slice(0, 7), ground, alpha), ground);
      return ratio < least ? `${text} on ${ground}: ${ratio}` : [];
    }),
  );
}

test("whatever the brand's colours, each text reaches AA on each ground that it stands on", () =>
  check(
    fc.property(colors, (given) => {
      const t = buildTokens({ colors: given });
      const light = [WHITE, t.tint, t.haze, mix(t.accent, WHITE, 0.3), mix(t.accent, WHITE, 0.16)];
      const dark = [t.ink, t.night, t.glow, mix(t.strong, t.ink, 0.55)];
      const midnight = mix(t.strong, t.ink, 0.7);
      const pairs = [
        ...[t.ink, t.lightText, t.lightMuted, t.strong, t.lightSale].map((text) => [text, light]),
        ...[t.darkText, t.darkMuted, t.softOnDark].map((text) => [text, dark]),
        ...[WHITE, t.accentOnDark].map((text) => [text, [...dark, midnight]]),
        [t.lightOnPrimary, [t.lightPrimary]],
        [t.lightOnHover, [t.lightHover]],
        [t.darkOnPrimary, [t.darkPrimary]],
        [t.darkOnHover, [t.darkHover]],
        [t.onSoft, [t.soft]],
        [t.onAccent, [t.accent, t.sheen, t.inverse]],
        [t.lightShape, [WHITE, t.tint], 3],
        [t.darkPrimary, [t.ink, t.night], 3],
      ];
      expect(findWeak(pairs)).toEqual([]);
      expect([t.lightPrimary, t.accent]).toEqual([given.primary, given.accent]);
      expect(checkBrand({ colors: given })).toHaveLength(t.ink === given.ink ? 0 : 1);
    }),
    300,
  ));

test("colours that follow from the primary one leave nothing to report", () =>
  check(
    fc.property(color, (primary) => {
      expect(listContrastFaults({ colors: deriveColors(primary) }, toWidget({}))).toEqual([]);
    }),
  ));

test.for([
  ["#0b5d3b", "#ffffff"],
  ["#ffd400", "#151922"],
  ["#7f7aee", "#151922"],
  // Neither the ink nor white is enough on this grey.
  ["#777777", "#060709"],
])("a button in %s has text in %s", ([primary, text]) => {
  const tokens = buildTokens({ colors: { ...deriveColors(primary), ink: "#151922" } });
  expect(tokens.lightOnPrimary).toBe(text);
});

test("the banner's buttons, links and hover states reach AA on any colours", () =>
  check(
    fc.property(colors, color, color, color, color, (given, main, hover, second, active) => {
      const own = { primaryColorHover: hover, secondaryColorHover: second, activeColor: active };
      const t = buildWidgetTokens(toWidget({ primaryColor: main, ...own }), { colors: given });
      const onWhite = [t.link, t.titleColor, t.textColor, t.secondaryColorText];
      const pairs = [
        [t.onPrimary, [main]],
        [t.onPrimaryHover, [hover]],
        [t.secondaryColorTextHover, [second]],
        [t.knob, [active], 3],
        ...[...onWhite, t.widgetCustomizeHoverColor].map((text) => [text, [WHITE]]),
      ];
      expect(findWeak(pairs)).toEqual([]);
    }),
  ));

test("a banner without colours has its brand's, which for the first release's brand are the old defaults", () => {
  expect(buildWidgetTokens(toWidget({}), GREEN)).toMatchObject({
    primaryColor: "#0b5d3b",
    onPrimary: WHITE,
  });
  const [ink, primary, soft, deep] = ["#151922", "#7f7aee", "#b8b5f3", "#565378"];
  const released = { colors: { ink, primary, soft, deep, accent: "#ffb454" } };
  expect(buildWidgetTokens(toWidget({}), released)).toMatchObject({
    primaryColor: primary,
    primaryColorHover: soft,
    onPrimary: ink,
    onPrimaryHover: ink,
    secondaryColorText: ink,
    secondaryColorTextHover: ink,
    secondaryColorBorder: "#b9babd",
    activeColor: deep,
    link: deep,
    titleColor: ink,
    textColor: "#44474e",
    widgetCustomizeHoverColor: deep,
  });
});

test("a pair that falls short is reported with its ratio and a colour that is enough", () => {
  const widget = toWidget({
    textColor: "SILVER",
    titleColor: "gelb",
    primaryColor: "hsl(0 0% 50%)",
  });
  expect(listContrastFaults({ colors: { ...GREEN.colors, ink: "#888888" } }, widget)).toEqual([
    expect.stringMatching(
      /^content\/brand.yaml: colors.ink: #888888 on #c9dbd4 .* 2\.4\d:1.* shows #/,
    ),
    'config:consent: widget.titleColor: "gelb" is no colour that browsers know. Choose one such as #0b5d3b.',
    expect.stringMatching(
      /^config:consent: widget.textColor: #c0c0c0 on #ffffff .* 1\.81:1.*Choose #/,
    ),
  ]);
  const [{ expected }] = checkWidget(toWidget({ textColor: "rgba(0,0,0,0.3)" }), GREEN);
  expect(checkWidget(toWidget({ textColor: expected }), GREEN)).toEqual([]);
});
