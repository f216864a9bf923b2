/** An article's text in two parts, with line feeds alone. */
export interface ArticleParts {
  frontMatter: string;
  body: string;
  /** Gives the whole text with a part replaced, and all else as it was. */
  join: (changed: { frontMatter?: string; body?: string }) => string;
}

const PARTS = /^(\s*---[ \t]*\n)((?:.*?\n)??)(---[ \t]*)(\n|$)(.*)$/s;

/** Undefined without front matter. */
export function splitArticle(text: string): ArticleParts | undefined {
  const ending = text.includes("\r\n") ? "\r\n" : "\n";
  const [, opening, frontMatter = "", closing, lineEnd, body = ""] =
    PARTS.exec(text.replaceAll("\r\n", "\n")) ?? [];
  if (!opening) return undefined;
  function join(changed: { frontMatter?: string; body?: string }): string {
    const parts = { frontMatter, body, ...changed };
    const whole = `${opening}${parts.frontMatter}${closing}${parts.body ? "\n" : lineEnd}${parts.body}`;
    return whole.replaceAll("\n", ending);
  }
  return { frontMatter, body, join };
}
