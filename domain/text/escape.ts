const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** What XML cannot hold in any spelling: most control characters, half a surrogate pair, and two noncharacters. */
// oxlint-disable-next-line no-control-regex
export const NOT_IN_XML = /[\0-\x08\v\f\x0E-\x1F\uFFFE\uFFFF\p{Cs}]/gu;

/** Slides and word processors break a line or a page with the first two. */
export const removeControls = (text: string): string =>
  text.replace(NOT_IN_XML, (character) => ("\v\f".includes(character) ? " " : ""));

/** For text and attribute values in HTML, SVG and XML. */
export function escapeMarkup(text: string): string {
  return removeControls(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function unescapeMarkup(text: string): string {
  return text.replace(
    /&[#\w]+;/g,
    (entity) => Object.keys(ENTITIES).find((sign) => ENTITIES[sign] === entity) ?? entity,
  );
}

/** For the inside of a JSON string. */
export function escapeJsonString(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** JSON that cannot close the script element around it. */
export function jsonForScript(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
