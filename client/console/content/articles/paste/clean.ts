import { isSafeLink } from "#domain/markdown/safe-link.ts";
import { rebuildLists } from "./lists.ts";

const HEADINGS = "h1, h2, h3, h4, h5, h6";
const BLOCKS = `p, div, ul, ol, table, hr, ${HEADINGS}`;
/** Word's comments, and what it shows as deleted. */
const NOT_TEXT =
  '.msocomanchor, .MsoCommentReference, [style*="mso-element:comment"], .msoDel, .EOP, style';

export const parseHtml = (html: string): HTMLElement =>
  new DOMParser().parseFromString(html, "text/html").body;

/** The pictures that are not in the media library. */
export const listForeignPictures = (body: HTMLElement): HTMLImageElement[] => [
  ...body.querySelectorAll<HTMLImageElement>("img:not([data-media])"),
];

/** Rewrites what word processors put on the clipboard as the plain HTML that they mean. */
export function cleanPastedHtml(body: HTMLElement): string {
  const all = (selector: string): Element[] => [...body.querySelectorAll(selector)];
  for (const element of [...all(NOT_TEXT), ...listForeignPictures(body)]) element.remove();
  rebuildLists(body);
  restoreHeadings(body);
  for (const link of all("a")) cleanLink(link);
  for (const quote of all("p.MsoQuote, p.MsoIntenseQuote")) rename(quote, "blockquote");
  // A cell in Markdown holds only text.
  for (const block of all(`:is(td, th) :is(li, ${HEADINGS})`)) rename(block, "p");
  for (const block of all(":is(td, th) :is(ul, ol)")) block.replaceWith(...block.childNodes);

  // Writers space their text with empty paragraphs, which Google Docs copies as line breaks.
  const isBlock = (node: Node | null): boolean => node instanceof Element && node.matches(BLOCKS);
  for (const gap of all("br"))
    if (isBlock(gap.previousSibling) || isBlock(gap.nextSibling)) gap.remove();
  for (const gap of all("br.Apple-interchange-newline")) gap.remove();
  for (const block of all(`p, ${HEADINGS}`))
    if (!block.textContent.trim() && !block.querySelector("img")) block.remove();
  return body.innerHTML;
}

function rename(element: Element, tag: string): void {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}

/** An article's title is its only first-level heading, so a document that has one moves down a level. */
function restoreHeadings(body: HTMLElement): void {
  const headings = [...body.querySelectorAll(`${HEADINGS}, [role="heading"], p.MsoTitle`)];
  const levels = headings.map(
    (heading) => Number(heading.getAttribute("aria-level") ?? heading.localName[1]) || 1,
  );
  const shift = levels.includes(1) ? 1 : 0;
  for (const [at, heading] of headings.entries()) {
    // A heading's weight is its style's, and not emphasis.
    for (const span of heading.querySelectorAll("span")) span.style.removeProperty("font-weight");
    for (const bold of heading.querySelectorAll("b")) bold.replaceWith(...bold.childNodes);
    rename(heading, `h${Math.min((levels[at] ?? 1) + shift, 6)}`);
  }
}

/** A link to a bookmark or to a file on the writer's disk would lead nowhere, and leaves its text. */
function cleanLink(link: Element): void {
  const written = link.getAttribute("href") ?? "";
  const isWrapped = written.startsWith("https://www.google.com/url?");
  const href = (isWrapped && new URL(written).searchParams.get("q")) || written;
  if (isSafeLink(href) && !href.startsWith("#")) link.setAttribute("href", href);
  else link.replaceWith(...link.childNodes);
}
