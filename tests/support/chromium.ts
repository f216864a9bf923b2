import { chromium } from "playwright";
import { ensureChromium, findHeadlessShell } from "#ops/chromium.ts";

// Test hosts lead to this machine, and every other name leads nowhere.
const HOST_RULES =
  "MAP *.example.test 127.0.0.1, MAP *.workers.dev 127.0.0.1, MAP *.shop.co.uk 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1";

const UNUSED_FEATURES = [
  // Each would start a renderer for every window, which doubles the cost of a new visitor.
  ..."WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton PreloadTopChromeWebUI SpareRendererForSitePerProcess".split(
    " ",
  ),
  // This list replaces Playwright's, so it repeats those that the tests rely on.
  ..."HttpsUpgrades HttpsFirstBalancedModeAutoEnable PaintHolding OptimizationHints MediaRouter LensOverlay AimEnabled PreconnectToSearch NetworkTimeServiceQuerying DestroyProfileOnBrowserClose AvoidUnnecessaryBeforeUnloadCheckSync AvoidCorsURLLoaderRestartOnRedirect".split(
    " ",
  ),
];

/** `full` is for what the headless shell does differently, such as printing. It has no back/forward cache either. */
export function launchChromium({
  backForwardCache = false,
  full = backForwardCache,
  flags = [],
} = {}) {
  return chromium.launch({
    executablePath: (!full && findHeadlessShell()) || ensureChromium(),
    // Playwright turns the back/forward cache off, but visitors have it.
    ignoreDefaultArgs: backForwardCache ? ["--disable-back-forward-cache"] : [],
    args: [
      `--host-resolver-rules=${HOST_RULES}`,
      `--disable-features=${UNUSED_FEATURES.join()}`,
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      ...flags,
    ],
  });
}
