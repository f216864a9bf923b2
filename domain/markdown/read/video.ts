import { parseVideoAddress, type Video } from "../../embeds/address.ts";
import type { ElementToken } from "./tokens.ts";

/** The address that an iframe, or a component such as `<YouTube id="…" />`, would play. */
export function findPlayerAddress({
  name,
  attributes,
}: Pick<ElementToken, "name" | "attributes">): string | undefined {
  const { src, url, id, videoid, start, playlist } = attributes;
  if (name === "iframe") return src ?? attributes["data-src"] ?? "";
  const [, provider] = /^(?:lite-?)?(youtube|vimeo)(?:embed|player|video)?$/i.exec(name) ?? [];
  if (!provider) return undefined;
  const written = videoid ?? src ?? url ?? id ?? "";
  if (written.includes("/")) return written;
  if (/vimeo/i.test(provider)) return `https://vimeo.com/${written}`;
  if (playlist && !written) return `https://www.youtube.com/playlist?list=${playlist}`;
  return `https://youtu.be/${written}${start ? `?t=${start}` : ""}`;
}

export function findVideo(element: Pick<ElementToken, "name" | "attributes">): Video | undefined {
  return parseVideoAddress(findPlayerAddress(element) ?? "");
}
