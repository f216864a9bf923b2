import type { Documents } from "#domain/config/documents.ts";
import { GOOGLE_TAG_ORIGIN } from "#domain/config/integrations.ts";
import type { Hosts } from "#domain/config/tags.ts";
import type { Release } from "#domain/content/release.ts";
import { PROVIDER_FACTS } from "#domain/embeds/providers.ts";
import { findCaptcha } from "#domain/forms/captcha.ts";
import { describeTag, enabledTags } from "#domain/tags/services.ts";

const GOOGLE_ANALYTICS = ["https://*.google-analytics.com", "https://*.analytics.google.com"];

type Config = Pick<Documents, "site" | "integrations">;
type Content = Pick<Release, "embeds">;

/** A policy outlives a page swap and a consent change, so it follows from the whole site alone. */
export function contentSecurityPolicy(config: Config, content: Content): string {
  return formatPolicy(Object.entries(listSources(config, content)));
}

/** For a `<meta>` element, which can only narrow what the page may fetch. */
export function policyWithoutTags({ site, integrations }: Config, content: Content): string {
  const sources = listSources({ site, integrations: { ...integrations, tags: [] } }, content);
  return formatPolicy(Object.entries(sources).filter(([name]) => name.endsWith("-src")));
}

function listSources(
  { site, integrations }: Config,
  { embeds }: Content,
): Record<string, string[]> {
  const { tagOrigin, tagManager, analyticsTag, pixel, allowedHosts } = integrations;
  const ownTags = enabledTags(integrations).map(describeTag);
  const allowed = (kind: keyof Hosts): string[] => [
    ...allowedHosts[kind],
    ...ownTags.flatMap(({ hosts }) => hosts[kind] ?? []),
  ];
  const players = embeds.map((provider) => PROVIDER_FACTS[provider].origin);
  const tags = tagManager || analyticsTag ? [tagOrigin] : [];
  const collectors = tags.includes(GOOGLE_TAG_ORIGIN) ? [...tags, ...GOOGLE_ANALYTICS] : tags;
  const captchas = Object.keys(integrations.captcha.forms).flatMap(
    (form) => findCaptcha(form, integrations)?.sources ?? [],
  );
  const fonts = toOrigins(site.fonts?.woff2, site.fonts?.woff);

  return {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...tags, ...captchas, ...allowed("script")],
    "style-src": ["'self'", "'unsafe-inline'", ...fonts, ...allowed("style")],
    "img-src": [
      "'self'",
      "data:",
      ...collectors,
      ...toOrigins(pixel?.url, site.mediaCdn?.url),
      ...allowed("image"),
    ],
    "font-src": ["'self'", "data:", ...fonts, ...allowed("font")],
    "connect-src": ["'self'", ...collectors, ...captchas, ...fonts, ...allowed("connect")],
    "frame-src": [...tags, ...captchas, ...players, ...allowed("frame")],
    "form-action": ["'self'"],
    "object-src": [],
    "base-uri": [],
    "frame-ancestors": [],
  };
}

function formatPolicy(directives: [name: string, sources: string[]][]): string {
  return directives
    .map(([name, sources]) => `${name} ${[...new Set(sources)].join(" ") || "'none'"}`)
    .join("; ");
}

function toOrigins(...addresses: (string | undefined)[]): string[] {
  return addresses.flatMap((address) => (address ? [new URL(address).origin] : []));
}
