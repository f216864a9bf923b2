import { slugify } from "#domain/text/slug.ts";

const BLOG = "/blog/";
const RESERVED_SLUG = /^(\d+|search|category)$/;
const MAX_SLUG = 100;

export type DocumentKind = "page" | "article";

/** What an address may hold of a text: `Über uns!` gives `uber-uns`. */
const toSlug = (text: string): string =>
  slugify(text.replaceAll("ß", "ss"))
    .replace(/[^a-z\d-]/g, "")
    .replace(/-+/g, "-")
    .replace(/^-|-$/g, "");

export function proposeAddress(kind: DocumentKind, title: string): string {
  const slug = toSlug(title).slice(0, MAX_SLUG).replace(/-$/, "");
  return (kind === "article" ? BLOG : "/") + slug;
}

/** A typed address in its proper form. It may lack its first slash, and an article's its /blog. */
export function tidyAddress(kind: DocumentKind, typed: string): string {
  const steps = typed
    .replace(/^\s*https?:\/\/[^/]*/, "")
    .split("/")
    .map(toSlug)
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
  if (path === "/" || path === BLOG) return "Give it an address of Latin letters or digits.";
  if (taken.has(path)) return `${path} is taken. Pick another address.`;
  if (kind === "page")
    return /^\/blog(\/|$)|\/index$/.test(path) ? `The site answers ${path} itself.` : undefined;
  const slug = path.slice(BLOG.length);
  if (slug.length > MAX_SLUG) return `Use ${MAX_SLUG} characters at most after ${BLOG}.`;
  return RESERVED_SLUG.test(slug) ? `The site answers ${path} itself.` : undefined;
}
