// Prices change without a publish, so the compiler cannot fill a plan's placeholder. It leaves a mark
// in its place, which the Worker fills. A mark spells the name in private-use characters. Markdown,
// slugs and the search pass over those, and a placeholder that is meant literally is never one.

const [START, END, OFFSET] = ["\uE010", "\uE011", 0xe100];
const MARK = /\uE010[\uE100-\uE17F]+\uE011/g;
/** In markup, as it is or percent-encoded. */
export const MARK_IN_ADDRESS = / (?:href|src)="[^"]*(?:\uE010|%EE%80%90)/;

const NAME = String.raw`plan\.([\w-]+)\.(name|month|year|yearPerMonth|size(?:\.long|\.(?:plus\d{1,6}gb|(?:per|hourly)[1-9]\d{0,5}[kmg]b))?)`;
const WHOLE_NAME = new RegExp(`^${NAME}$`);
const PLACEHOLDER = new RegExp(String.raw`\{\{\s*(${NAME})\s*\}\}`, "g");

/** `plan.team.year` gives `team` and `year`. */
export function parsePlanPlaceholder(name: string): { id: string; field: string } | undefined {
  const [, id, field] = WHOLE_NAME.exec(name) ?? [];
  return id && field ? { id, field } : undefined;
}

function shift(text: string, by: number): string {
  return text.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + by));
}

export const toMark = (name: string): string => START + shift(name, OFFSET) + END;

export function markPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, (_, name: string) => toMark(name));
}

export const hasMark = (text: string): boolean => text.includes(START);

export function fillMarks(text: string, fill: (name: string) => string): string {
  return text.replace(MARK, (mark) => fill(shift(mark.slice(1, -1), -OFFSET)));
}

/** The text as it was written. */
export const unmark = (text: string): string => fillMarks(text, (name) => `{{${name}}}`);

/** The names that a text's marks stand for. */
export function listMarks(text: string): string[] {
  return (text.match(MARK) ?? []).map((mark) => shift(mark.slice(1, -1), -OFFSET));
}

/** For a drawing that becomes a file, which could not follow a change: leaves out each `tspan` or `text` with a mark. */
export function dropMarkedTexts(svg: string): string {
  if (!hasMark(svg)) return svg;
  const drop = (element: string): string => (hasMark(element) ? "" : element);
  const kept = svg
    .replace(/<tspan(?: [^>]*)?>[^<]*<\/tspan>/g, drop)
    .replace(/<text[\s>][\s\S]*?<\/text>/g, drop);
  return fillMarks(kept, () => "");
}
