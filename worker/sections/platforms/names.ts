import type { Platform } from "#domain/platform.ts";
import type { RenderContext } from "../../render/context.tsx";

export function platformName(platform: Platform, { chrome, t }: RenderContext): string {
  return chrome.catalogue.platforms[platform].name ?? t("download.webName");
}

export function platformNeeds(platform: Platform, { chrome, t }: RenderContext): string {
  const version = chrome.catalogue.platforms[platform].needs;
  if (version) return t("download.needs", { version });
  return platform === "web" ? t("download.webNeeds") : "";
}
