import type { Brand } from "#domain/brand/brand.ts";
import { buildTokens, writeProperties } from "#domain/brand/tokens.ts";
import { buildWidgetTokens } from "#domain/brand/widget.ts";
import type { ClientBuild } from "#domain/client-build.ts";
import type { ConsentConfig } from "#domain/config/consent.ts";

const LATIN =
  "U+0-FF,U+131,U+152-153,U+2BB-2BC,U+2C6,U+2DA,U+2DC,U+2000-206F,U+20AC,U+2122,U+2191,U+2193,U+2212,U+2215";
const LATIN_EXTENDED =
  "U+100-130,U+132-151,U+154-2BA,U+1E00-1E9F,U+1EF2-1EFF,U+20A0-20AB,U+20AD-20C0";

/** The palette as custom properties, and the self-hosted typeface unless a CDN brings it. */
export function brandStyle(brand: Brand, fonts: ClientBuild["fonts"] | undefined): string {
  const face = (file: string, range: string): string =>
    `@font-face{font-family:Figtree;font-weight:300 900;font-display:swap;src:url(${file});unicode-range:${range}}`;
  const faces = fonts ? face(fonts.latin, LATIN) + face(fonts.latinExtended, LATIN_EXTENDED) : "";
  return `${faces}:root{${writeProperties(buildTokens(brand))}}`;
}

/** The schema admits only colours and lengths, so no value can end its declaration. */
export function widgetStyle(widget: ConsentConfig["widget"], brand: Brand): string {
  return `:root{${writeProperties(buildWidgetTokens(widget, brand), "--consent-")}}`;
}
