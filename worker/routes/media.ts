import { getAssetFromKV } from "@cloudflare/kv-asset-handler";
import * as z from "zod";
import { ICONS } from "#domain/content/page.ts";
import { errorMessage } from "#domain/errors.ts";
import { safeDecode } from "#domain/routing/path.ts";
import type { Exchange } from "../exchange.ts";
import { CACHE, redirect } from "../http/responses.ts";
import { readToken } from "../http/signed-tokens.ts";
import { MissingContent } from "../store/content-store.ts";
import { withDeadline } from "../store/deadline.ts";
import type { Site } from "../store/site.ts";
import { servePage } from "./pages.ts";

/** A file can be 25 MiB. */
const MEDIA_DEADLINE = 10_000;

export async function serveMedia(exchange: Exchange): Promise<Response> {
  const { config, release } = await exchange.reader.site(exchange);
  const { mediaCdn } = config.site;
  const asked = safeDecode(exchange.url.pathname).normalize();
  // A CDN asks with the version that is in its own addresses.
  const path = mediaCdn ? asked.replace(`/media/${mediaCdn.version}/`, "/media/") : asked;
  const isGated = path === release.links.reportFile;
  if (
    isGated &&
    !(await readToken(exchange, "report", exchange.url.searchParams.get("token"), z.object({})))
  ) {
    return redirect(release.links.reportForm.replace(/(?=#)|$/, "?link=expired"), 302);
  }
  // A missing file may have a redirect, and otherwise gets the 404 page.
  return (await mediaFile(exchange, path, isGated)) ?? servePage(exchange);
}

export async function serveFavicon(exchange: Exchange): Promise<Response> {
  return (await mediaFile(exchange, ICONS.favicon, false)) ?? servePage(exchange);
}

async function mediaFile(
  exchange: Exchange,
  path: string,
  isPrivate: boolean,
): Promise<Response | undefined> {
  const fileOf = async ({ release }: Site): Promise<Response | undefined> => {
    const { mediaIndex } = await exchange.reader.content.load(exchange, {
      mediaIndex: release.mediaIndex,
    });
    const key = mediaIndex[path.slice(1)];
    if (!key) return undefined;

    const tag = `"${key.slice(key.lastIndexOf(":") + 1)}"`;
    const { headers } = exchange.request;
    const held = headers.get("If-None-Match");
    // The rest of a download that began before the file changed would not fit its start.
    const range = (headers.get("If-Range") ?? tag) === tag ? headers.get("Range") : null;
    const response =
      held === "*" || held?.includes(tag)
        ? new Response(null, { status: 304 })
        : await readAsset(exchange, path, key, range);
    response.headers.set("ETag", tag);
    response.headers.set("Cache-Control", isPrivate ? CACHE.never : CACHE.shared);
    if (isPrivate) {
      response.headers.set("X-Robots-Tag", "noindex");
      response.headers.set("Referrer-Policy", "no-referrer");
    }
    // Chrome shows a PDF as an embedded object.
    if (path.endsWith(".pdf"))
      response.headers.set("Content-Security-Policy", "script-src 'none'; frame-ancestors 'none'");
    return response;
  };
  return exchange.reader.serve(exchange, fileOf, (response) => !response);
}

async function readAsset(
  exchange: Exchange,
  path: string,
  key: string,
  range: string | null,
): Promise<Response> {
  // The handler tells the type by the name's ending, and needs no more of it.
  const name = `file${/\.\w+$/.exec(path)?.[0] ?? ""}`;
  const request = new Request(`${exchange.url.origin}/${name}`, {
    headers: range ? { Range: range } : {},
  });
  const event = {
    request,
    waitUntil: (work: Promise<unknown>): void => exchange.later("media-not-cached", work),
  };
  const options = {
    ASSET_NAMESPACE: exchange.env.SITE,
    ASSET_MANIFEST: { [name]: key },
    defaultMimeType: "application/octet-stream",
  };
  try {
    return await withDeadline(getAssetFromKV(event, options), MEDIA_DEADLINE);
  } catch (error) {
    throw new MissingContent(key, errorMessage(error));
  }
}
