export const PLATFORMS = ["windows", "mac", "ios", "android", "huawei", "web"] as const;
export type Platform = (typeof PLATFORMS)[number];

/** The entry of `config:site`'s destinations that each platform's button leads to. */
export const PLATFORM_DESTINATIONS: Record<Platform, string> = {
  windows: "windows",
  mac: "mac",
  ios: "appstore",
  android: "googleplay",
  huawei: "appgallery",
  web: "web",
};

export type Device = Exclude<Platform, "web"> | "other" | "bot";

// The first match wins. User agents name several platforms, so the more specific come first.
const SIGNS: [RegExp, Device][] = [
  // "Cubot" is a phone brand, not a bot.
  [/(?<!cu)bot\b|crawler|spider|facebookexternalhit|^WhatsApp\//i, "bot"],
  [/Windows Phone|CrOS|CitrixChromeApp|Xbox|SMART-TV|Android ?TV/i, "other"],
  [/HarmonyOS|OpenHarmony|HMSCore|HuaweiBrowser/, "huawei"],
  // An iPad asks for desktop pages as a Macintosh, but these browsers exist only on iOS.
  [/iPhone|iPad|iPod|CriOS|EdgiOS|FxiOS/, "ios"],
  [/Android/, "android"],
  [/Windows NT/, "windows"],
  [/Macintosh/, "mac"],
];

export function detectDevice(userAgent: string): Device {
  return SIGNS.find(([sign]) => sign.test(userAgent))?.[1] ?? "other";
}

export function devicePlatform(device: Device): Platform {
  return device === "other" || device === "bot" ? "web" : device;
}

export function isPhone(device: Device): device is "ios" | "android" | "huawei" {
  return device === "ios" || device === "android" || device === "huawei";
}

/** An iPad's Safari calls itself a Macintosh, and so counts as a desktop. */
export function classifyDevice(userAgent: string): "phone" | "tablet" | "desktop" | "other" {
  if (/iPad|Tablet/.test(userAgent)) return "tablet";
  if (/Mobi|iPhone|iPod|Phone/.test(userAgent)) return "phone";
  if (/TV\b|Xbox|PlayStation/.test(userAgent)) return "other";
  if (/Android/.test(userAgent)) return "tablet";
  return /Windows NT|Macintosh|X11|CrOS/.test(userAgent) ? "desktop" : "other";
}
