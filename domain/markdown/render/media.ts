import { videoPlaceholder } from "../../embeds/placeholder.ts";
import { escapeMarkup } from "../../text/escape.ts";
import { narrow, type ElementToken } from "../read/tokens.ts";
import { findVideo } from "../read/video.ts";
import { checkLink, checkMedia } from "./addresses.ts";
import type { Writer } from "./writer.ts";

/** An `<img>`, or a component or shortcode for one, which may have a caption and a link. */
export function renderPicture({ rendering }: Writer, token: ElementToken): string {
  const { src = "", alt = "", width = "", link, caption, title } = token.attributes;
  const address = checkMedia(rendering, token, src.trim());
  const [, pixels] = /^([1-9]\d{0,3})(?:px)?$/.exec(width) ?? [];
  const picture = address
    ? `<img src="${address}" alt="${escapeMarkup(alt)}"${pixels ? ` width="${pixels}"` : ""}>`
    : "";
  const href = link && picture && checkLink(rendering, token, link);
  const shown = href ? `<a href="${href}">${picture}</a>` : picture;
  const words = token.name === "img" ? "" : [title, caption].filter(Boolean).join(" ");
  if (!words || rendering.place === "line") return shown;
  return `<figure>${shown}<figcaption>${escapeMarkup(words)}</figcaption></figure>`;
}

export function renderEmbed({ rendering }: Writer, token: ElementToken, address: string): string {
  const video = rendering.place === "line" ? undefined : findVideo(token);
  if (!video)
    return rendering.warn(
      token,
      "unsupported_embed",
      (token.name === "iframe" && address) || token.open,
    );
  const html = videoPlaceholder(video, token.attributes["title"]);
  return token.isBlock ? `<p>${html}</p>` : html;
}

/** A film or a recording of the site's own. It has controls, and never starts by itself. */
export function renderPlayer({ rendering }: Writer, token: ElementToken): string {
  const { name, attributes } = token;
  const children = narrow(token.tokens)
    .flatMap((child) => (child.type === "paragraph" ? narrow(child.tokens) : child))
    .filter((child) => child.type === "element");
  const sources = [token, ...children.filter((child) => child.name === "source")].flatMap((one) => {
    const { src } = one.attributes;
    const address = src && checkMedia(rendering, one, src.trim(), "file");
    return src ? [address ? `<source src="${address}">` : ""] : [];
  });
  if (sources.length === 0) return rendering.warn(token, "unsupported_html", token.open);
  if (!sources.some(Boolean)) return "";
  const tracks = children
    .filter((child) => child.name === "track")
    .map((track) => {
      const { src = "", kind = "subtitles", srclang = "", label = "" } = track.attributes;
      const address = checkMedia(rendering, track, src, "file");
      const described = Object.entries({ kind, srclang, label }).map(
        ([key, value]) => ` ${key}="${escapeMarkup(value)}"`,
      );
      return address ? `<track src="${address}"${described.join("")}>` : "";
    });
  const poster = attributes["poster"] && checkMedia(rendering, token, attributes["poster"]);
  const flags = ["loop", "muted"].filter((flag) => flag in attributes).map((flag) => ` ${flag}`);
  const open = `<${name}${poster ? ` poster="${poster}"` : ""} controls playsinline preload="metadata"${flags.join("")}>`;
  return `${open}${sources.join("")}${tracks.join("")}</${name}>`;
}
