import { findSlugFault, MAX_SLUG_LENGTH, toSlug } from "#domain/blog/slugs.ts";
import { safeDecode } from "#domain/routing/path.ts";
import { slugify } from "#domain/text/slug.ts";

const BLOG = "/blog/";
const MAX_PROPOSED = 100;

export type DocumentKind = "page" | "article";

/** What a page's address may hold of a text: `Über uns!` gives `uber-uns`. */
const toLatinSlug = (text: string): string =>
  slugify(text.replaceAll("ß", "ss"))
    .replace(/[^a-z\d-]/g, "")
    .replace(/-+/g, "-")
    .replace(/^-|-$/g, "");

export function proposeAddress(kind: DocumentKind, title: string): string {
  const words = kind === "page" ? toLatinSlug(title) : toSlug(title);
  const slug = Array.from(words).slice(0, MAX_PROPOSED).join("").replace(/-$/, "");
  return (kind === "article" ? BLOG : "/") + slug;
}

/** A typed address in its proper form. It may lack its first slash, and an article's its /blog. */
export function tidyAddress(kind: DocumentKind, typed: string): string {
  const steps = safeDecode(typed)
    .replace(/^\s*https?:\/\/[^/]*/, "")
    .split("/")
    .map(kind === "page" ? toLatinSlug : toSlug)
    .filter(Boolean);
  if (kind === "page") return `/${steps.join("/")}`;
  return BLOG + steps.slice(steps[0] === "blog" ? 1 : 0).join("-");
}

/** Why a tidy address cannot be used, as far as the browser can tell. */
export function checkAddress(
  kind: DocumentKind,
  path: string,
  taken: ReadonlySet<string>,
): string | undefined {
  if (path === "/") return "Give it an address of Latin letters or digits.";
  if (taken.has(path)) return `${path} is taken. Pick another address.`;
  if (kind === "page")
    return /^\/blog(\/|$)|\/index$/.test(path) ? `The site answers ${path} itself.` : undefined;
  const fault = findSlugFault(path.slice(BLOG.length));
  return (
    fault &&
    {
      empty: "Give it an address of letters or digits.",
      long: `Use ${MAX_SLUG_LENGTH} characters at most after ${BLOG}.`,
      reserved: `The site answers ${path} itself.`,
    }[fault]
  );
}
