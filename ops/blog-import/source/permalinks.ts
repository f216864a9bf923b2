import { posix } from "node:path";
import { slugify } from "#domain/text/slug.ts";
import { UserError } from "../../user-error.ts";
import { asText, dig, firstText } from "./data.ts";
import { findDayIn, type PostDate } from "./dates.ts";
import { readName, type PostFile } from "./post-files.ts";
import { guessPattern } from "./routes.ts";
import type { Generator, OldSite } from "./site.ts";

export interface Addressed extends PostFile {
  generator: Generator | undefined;
  title: string;
  date: PostDate;
  /** From the front matter, or "". */
  slug: string;
  permalink: string;
  categories: string[];
}

const JEKYLL_STYLES = new Map([
  ["date", "/:categories/:year/:month/:day/:title:output_ext"],
  ["pretty", "/:categories/:year/:month/:day/:title/"],
  ["ordinal", "/:categories/:year/:y_day/:title:output_ext"],
  ["none", "/:categories/:title:output_ext"],
]);
const TOKEN = /:([a-z]+(?:_[a-z]+)?)/g;

const POST_TOKENS = ["slug", "title", "path", "filename", "name"];

/** Refuses a pattern from the command line that would give wrong addresses. */
export function checkPattern(pattern: string): void {
  const known = [
    ...POST_TOKENS,
    "section",
    "sections",
    "categories",
    ...Object.keys(listDateTokens("2000-01-01")),
  ];
  const used = Array.from(pattern.matchAll(TOKEN), ([, token = ""]) => token);
  if (
    pattern.startsWith("/") &&
    used.every((token) => known.includes(token)) &&
    used.some((token) => POST_TOKENS.includes(token))
  )
    return;
  throw new UserError(
    `--permalink: expected a path such as /blog/:year/:slug, found "${pattern}". It may hold :${known.join(", :")}.`,
  );
}

/** The pattern of a post's address, and whether the old site states it or it is a guess. */
export function findPattern(site: OldSite, post: Addressed): { pattern: string; isGuess: boolean } {
  const { config, configFile } = site;
  const { generator, home, path, permalink, slug } = post;
  if (permalink) return { pattern: JEKYLL_STYLES.get(permalink) ?? permalink, isGuess: false };
  const isGuess = !configFile;
  if (generator === "Jekyll") {
    const style = asText(dig(config, "collections", "posts", "permalink") ?? config["permalink"]);
    return { pattern: JEKYLL_STYLES.get(style || "date") ?? style, isGuess };
  }
  if (generator === "Hugo") {
    const [section = ""] = listSections(site, post);
    const pattern =
      dig(config, "permalinks", "page", section) ?? dig(config, "permalinks", section);
    const ending = dig(config, "uglyURLs") === true ? ".html" : "";
    return { pattern: (asText(pattern) || "/:sections/:slugorfilename") + ending, isGuess };
  }
  if (generator === "Docusaurus") {
    const own = !slug && readName(post).day ? ":year/:month/:day/:path" : ":path";
    return { pattern: `/${asText(config["blogRoute"] ?? "blog")}/${own}`, isGuess };
  }
  const page = /^src\/pages\/(.*?)(\/index)?\.\w+$/.exec(path)?.[1];
  if (page) return { pattern: `/${page}`, isGuess };
  const pattern = slug.startsWith("/") ? "/:path" : guessPattern(site, posix.basename(home));
  return { pattern, isGuess: true };
}

/** The folders between Hugo's content folder and the post. */
function listSections({ config, folder, language }: OldSite, post: PostFile): string[] {
  const content =
    asText(dig(config, "languages", language, "contentDir")) || firstText(config, "contentDir");
  const home = post.home || posix.basename(folder.root);
  const below = home.startsWith(content || "\0") ? home.slice(content.length) : home;
  const all = posix.join(below.replace(/^content(\/|$)/, ""), posix.dirname(readName(post).stem));
  return all.split("/").filter((name) => name && name !== ".");
}

/** The addresses that a pattern gives a post. A token that is unknown stays in them. */
export function fillPattern(site: OldSite, post: Addressed, pattern: string): string[] {
  const { generator, date, slug, home } = post;
  const { stem, undated, day: namedDay } = readName(post);
  const isJekyll = generator === "Jekyll";
  const name = posix.basename(isJekyll ? undated : stem.replace(/\.[a-z]{2}(-[a-z]+)?$/i, ""));
  // Jekyll takes the day in the site's zone, or else in that of the machine that built the site.
  const zone = firstText(site.config, "timezone");
  const jekyllDays = zone ? [findDayIn(date, zone)] : [date.day, findDayIn(date, "UTC")];
  const days = isJekyll ? jekyllDays : [(generator === "Docusaurus" && namedDay) || date.day];
  const folders = isJekyll
    ? home
        .split("/_")[0]
        ?.split("/")
        .filter((one) => one !== home)
    : [];
  const categories = [...new Set([...(folders ?? []), ...post.categories])];
  const sections = listSections(site, post);
  const tidy =
    generator === "Hugo" || generator === "Astro" ? urlise : (text: string): string => text;
  const own = isJekyll
    ? (slug || name).replace(/[^\p{L}\p{N}._~!$&'()+,;=@]+/gu, "-")
    : slug || tidy(name);
  // Astro's themes leave a folder such as _2024 out of the address.
  const shown = generator === "Astro" ? stem.replace(/(?<=^|\/)_[^/]*\//g, "") : stem;
  const tokens: Record<string, string> = {
    title: generator === "Hugo" ? urlise(post.title) : own,
    slug: isJekyll ? slugify(own) : generator === "Hugo" ? urlise(slug || post.title) : own,
    name: slugify(name),
    path: slug || (generator === "Docusaurus" ? undated : tidy(shown)),
    filename: tidy(name),
    contentbasename: tidy(name),
    slugorfilename: tidy(own),
    slugorcontentbasename: tidy(own),
    section: tidy(sections[0] ?? ""),
    sections: tidy(sections.join("/")),
    categories: categories.join("/").toLowerCase(),
    slugified_categories: categories.map(slugify).join("/"),
    collection: "posts",
    output_ext: ".html",
  };
  const fill = (day: string): string => {
    const all = new Map(Object.entries({ ...tokens, ...listDateTokens(day) }));
    return pattern.replace(TOKEN, (whole, token: string) => all.get(token) ?? whole);
  };
  return [...new Set(days.map(fill))];
}

function listDateTokens(date: string): Record<string, string> {
  const [year = "", month = "", day = ""] = date.split("-");
  const monthName = new Date(date).toLocaleString("en", { month: "long", timeZone: "UTC" });
  const yearDay = String((Date.parse(date) - Date.parse(year)) / 86_400_000 + 1);
  return {
    year,
    month,
    day,
    short_year: year.slice(2),
    i_month: String(Number(month)),
    i_day: String(Number(day)),
    short_month: monthName.slice(0, 3),
    long_month: monthName,
    monthname: monthName.toLowerCase(),
    y_day: yearDay.padStart(3, "0"),
    yearday: yearDay,
  };
}

/** Hugo's spelling of a text in an address. */
function urlise(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s./_+~@-]/gu, "")
    .trim()
    .replace(/[\s-]*\s[\s-]*/g, "-");
}
