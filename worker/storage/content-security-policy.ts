import type { Documents } from "#domain/config/documents.ts";
import { GOOGLE_TAG_ORIGIN, usesTags } from "#domain/config/integrations.ts";
import { findCaptcha } from "#domain/forms/captcha.ts";

const GOOGLE_ANALYTICS = ["https://*.google-analytics.com", "https://*.analytics.google.com"];

/** A policy outlives a page swap and a consent change, so it follows from configuration alone. */
export function contentSecurityPolicy({
  site,
  integrations,
}: Pick<Documents, "site" | "integrations">): string {
  const { tagOrigin, pixel, allowedHosts } = integrations;
  const tags = usesTags(integrations) ? [tagOrigin] : [];
  const collectors = tags.includes(GOOGLE_TAG_ORIGIN) ? [...tags, ...GOOGLE_ANALYTICS] : tags;
  const captchas = Object.keys(integrations.captcha.forms).flatMap(
    (form) => findCaptcha(form, integrations)?.sources ?? [],
  );
  const fonts = toOrigins(site.fonts?.woff2, site.fonts?.woff);

  const directives = {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...tags, ...captchas, ...allowedHosts.script],
    "style-src": ["'self'", "'unsafe-inline'", ...fonts, ...allowedHosts.style],
    "img-src": [
      "'self'",
      "data:",
      ...collectors,
      ...toOrigins(pixel?.url, site.mediaCdn?.url),
      ...allowedHosts.image,
    ],
    "font-src": ["'self'", "data:", ...fonts, ...allowedHosts.font],
    "connect-src": ["'self'", ...collectors, ...captchas, ...fonts, ...allowedHosts.connect],
    "frame-src": [...tags, ...captchas, ...allowedHosts.frame],
    "form-action": ["'self'"],
    "object-src": [],
    "base-uri": [],
    "frame-ancestors": [],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${[...new Set(sources)].join(" ") || "'none'"}`)
    .join("; ");
}

function toOrigins(...addresses: (string | undefined)[]): string[] {
  return addresses.flatMap((address) => (address ? [new URL(address).origin] : []));
}
