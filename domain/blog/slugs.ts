export const MAX_SLUG_LENGTH = 200;

/** The lists have these addresses, and the router drops a final /index. */
const RESERVED = /^(\d+|search|category|index)$/;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const SIGN_NAMES = new Map([
  ["+", "plus"],
  ["#", "sharp"],
  ["&", "and"],
  ["*", "star"],
  ["@", "at"],
  ["%", "percent"],
  [".", "dot"],
]);

/** Lower-case words in any script. Latin letters lose their accents, while other scripts need their marks. */
export function toSlug(text: string): string {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, "")
    .replaceAll("ß", "ss");
  return (plain.normalize().match(WORD) ?? []).join("-");
}

/** An article's `slug`, which people also write as a path. */
export const readSlug = (written: string): string => toSlug(written.replace(/^\/?blog\//, ""));

/** The slug that its name gives the article in `NAME.md` or `NAME/index.md`. */
export function slugFromFile(file: string): string {
  const steps = file.replace(/^content\/blog\/|\.md$/gi, "").split("/");
  const name =
    (steps.length > 1 && /^index$/i.test(steps.at(-1) ?? "") ? steps.at(-2) : steps.at(-1)) ?? "";
  // Such a name is the address as it stands, repeated hyphens included.
  return /^[a-z\d-]+$/.test(name) ? name : toSlug(name);
}

export function findSlugFault(slug: string): "empty" | "reserved" | "long" | undefined {
  if (!slug) return "empty";
  if (RESERVED.test(slug)) return "reserved";
  return slug.length > MAX_SLUG_LENGTH ? "long" : undefined;
}

const spellCodePoints = (text: string): string =>
  Array.from(text, (sign) => `u${sign.codePointAt(0)?.toString(16)}`).join("-");

/** Case, spaces and hyphens make no difference. Accents and signs do, so C, C++ and C# stay apart. */
export function tagSlug(tag: string): string {
  const text = tag.normalize("NFKC").toLowerCase();
  const spelled = text
    .replace(/['’]|\uFE0F/g, "")
    .replace(/^\.|[#&*@%\p{S}]/gu, (sign) => ` ${SIGN_NAMES.get(sign) ?? spellCodePoints(sign)} `);
  const slug = (spelled.match(WORD) ?? []).join("-") || spellCodePoints(text);
  // The router drops a final /index.
  return slug === "index" ? "index_" : slug;
}
