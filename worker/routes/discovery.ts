import { mailAddress } from "#domain/content/brand.ts";
import { ICONS } from "#domain/content/page.ts";
import { withPrefix } from "#domain/routing/path.ts";
import { DAY, isoDay } from "#domain/time.ts";
import type { Exchange } from "../exchange.ts";
import { file, Refusal } from "../http/responses.ts";
import { loadFrame } from "../pages/load-view.ts";
import { originOf } from "../store/site.ts";

const SECURITY_CONTACT_LIFETIME = 180 * DAY;

export async function serveRobots(exchange: Exchange): Promise<Response> {
  const origin = originOf(await exchange.reader.site(exchange), exchange.url);
  const closed = ["/admin", "/api/", "/page-data/"].map((path) => `Disallow: ${path}\n`);
  return file(`User-agent: *\n${closed.join("")}\nSitemap: ${origin}/sitemap.xml\n`, "text/plain");
}

export async function serveManifest(exchange: Exchange): Promise<Response> {
  return exchange.reader.serve(exchange, async (site) => {
    const language = site.languages.all.find(
      ({ prefix }) => `${prefix}/manifest.webmanifest` === exchange.url.pathname,
    );
    if (!language) throw new Refusal(404, "There is no such language.");
    const [{ brand, t, marks }] = await loadFrame(exchange, site, language, {});
    const manifest = {
      name: brand.name,
      short_name: brand.name,
      description: t("nav.tagline"),
      start_url: withPrefix(language.prefix, "/"),
      scope: "/",
      ...marks,
      display: "minimal-ui",
      theme_color: brand.colors.ink,
      background_color: brand.colors.ink,
      icons: ICONS.app.map(({ path, size }) => ({
        src: path,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    };
    return file(JSON.stringify(manifest), "application/manifest+json");
  });
}

export async function serveSecurityContact(exchange: Exchange): Promise<Response> {
  const site = await exchange.reader.site(exchange);
  const lines = [
    `Contact: mailto:${mailAddress(site.release.brand, "security")}`,
    `Expires: ${isoDay(exchange.now + SECURITY_CONTACT_LIFETIME)}T00:00:00Z`,
    "Preferred-Languages: en",
    `Canonical: ${originOf(site, exchange.url)}${exchange.url.pathname}`,
  ];
  return file(`${lines.join("\n")}\n`, "text/plain");
}

/** Says that the site honours Global Privacy Control. */
export async function servePrivacySignal(exchange: Exchange): Promise<Response> {
  const { release } = await exchange.reader.site(exchange);
  return file(
    JSON.stringify({ gpc: true, lastUpdate: isoDay(release.publishedAt) }),
    "application/json",
  );
}
