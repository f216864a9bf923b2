const ENTITIES = {
  "&amp;": "&",
  "&quot;": '"',
  "&#x27;": "'",
  "&#39;": "'",
  "&lt;": "<",
  "&gt;": ">",
};

const unescape = (text) => text.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);

/** The texts between a page's tags. */
export function listTexts(html) {
  return html
    .replace(/<(script|style)\b.*?<\/\1>|<!--.*?-->/gs, "")
    .split(/<[^>]*>/)
    .map((text) => unescape(text).replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

export const readText = (html) => listTexts(html).join(" ");

/** Where a page's links lead, and where its pictures come from. */
export function listLinks(html) {
  const found = html.matchAll(/<(?:a|img)\b[^>]*? (?:href|src)="([^"]*)"/g);
  return [...new Set(Array.from(found, ([, address]) => unescape(address)))];
}

/** The cookies that a response sets, by name. One that it removes is "". */
export function readCookies(response) {
  return Object.fromEntries(
    response.headers.getSetCookie().map((line) => /^([^=]*)=([^;]*)/.exec(line).slice(1)),
  );
}

/** An address in one spelling, whatever the order and the encoding of its parameters. */
export function normalizeAddress(address, base) {
  const url = new URL(address, base);
  url.searchParams.sort();
  return url.href;
}

/** The campaign banner. `tag` is its opening tag without the id, and so names its look. */
export function findBanner(html) {
  const [whole, , id] = /<(\w+)[^>]* data-campaign="([^"]*)".*?<\/\1>/s.exec(html) ?? [];
  return (
    whole && {
      id,
      tag: /<[^>]*>/.exec(whole)[0].replaceAll(id, ""),
      text: readText(whole),
      links: listLinks(whole),
    }
  );
}

export const listCheckoutLinks = (html) =>
  (html.match(/<a\b[^>]*data-track-target="checkout"[^>]*>/g) ?? []).flatMap(listLinks);
