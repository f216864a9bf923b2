import { marked } from "marked";
import { parseVideoAddress, playerAddress } from "#domain/embeds/address.ts";
import { escapeMarkup } from "#domain/text/escape.ts";
import type { Component, Replacement } from "./replacement.ts";
import { escapeLabel, escapeTarget } from "./tree.ts";

export const PICTURE_FILE = /\.(png|jpe?g|gif|svg|webp|avif|tiff?)(?:[?#]|$)/i;

export function writeVideo(address: string, title = ""): string | undefined {
  const found = parseVideoAddress(address);
  const named = title && ` title="${escapeMarkup(title)}"`;
  return found && `<iframe src="${escapeMarkup(playerAddress(found))}"${named}></iframe>`;
}

export function video({ name, get, listed }: Component): Replacement | undefined {
  const id = get("id videoid youtubeid vimeoid url src videosrcurl") || (listed[0] ?? "");
  const isVimeo = /vimeo/.test(name + get("provider")) || get("vimeoid") !== "";
  const page = isVimeo ? `https://vimeo.com/${id}` : `https://youtu.be/${id}`;
  const start = get("start") && `?t=${get("start")}`;
  const whole = writeVideo((id.includes("/") ? id : page) + start, get("title videotitle"));
  return whole ? { whole, isBlock: true } : undefined;
}

/** The site contacts no third party, so what another site would draw becomes a link to it. */
export function outsideEmbed({ name, get, listed }: Component): Replacement | undefined {
  const id = get("id url tweetid tweetlink") || listed.slice(0, name === "gist" ? 2 : 1).join("/");
  const user = get("user") || "i";
  const pages: Record<string, string> = {
    gist: `https://gist.github.com/${id}`,
    instagram: `https://www.instagram.com/p/${id}`,
    codepen: `https://codepen.io/${user}/pen/${id}`,
  };
  const post = `https://x.com/${id.includes("/") ? id : `${user}/status/${id}`}`;
  const page = id.startsWith("http") ? id : (pages[name.replace("simple", "")] ?? post);
  return id
    ? { whole: `<${escapeTarget(page)}>`, isBlock: true, loss: "became a link" }
    : undefined;
}

export function picture({ name, get, listed, inner }: Component): Replacement | undefined {
  const isNamed = /figure|image|img|picture|photo|screenshot/.test(name);
  const named = get("src imagepath image img sources path file url name");
  const src = named || listed.find((one) => PICTURE_FILE.test(one)) || "";
  if (!src || !(isNamed || (PICTURE_FILE.test(src) && inner === undefined))) return undefined;
  const alt =
    get("alt alttext description") || (named ? "" : (listed[listed.indexOf(src) + 1] ?? ""));
  const words = [get("title"), get("caption"), get("attr"), inner?.trim()].filter(Boolean);
  const href = get("link href");
  if (words.length === 0) {
    const shown = `![${escapeLabel(alt)}](${escapeTarget(src)})`;
    return { whole: href ? `[${shown}](${escapeTarget(href)})` : shown };
  }
  const image = `<img src="${escapeMarkup(src)}" alt="${escapeMarkup(alt)}">`;
  const caption = marked.parseInline(words.join(" ").replace(/\s+/g, " "), { async: false });
  const shown = href ? `<a href="${escapeMarkup(href)}">${image}</a>` : image;
  return {
    whole: `<figure>\n${shown}\n<figcaption>${caption}</figcaption>\n</figure>`,
    isBlock: true,
  };
}
