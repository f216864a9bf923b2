import { posix } from "node:path";
import { asText, dig } from "./data.ts";
import { readScript, type OldSite } from "./site.ts";

const PAGES = "src/pages";
const patterns = new WeakMap<OldSite, Map<string, string>>();

/** Gatsby and Astro make their addresses in code, so this reads what that code usually says. */
export function guessPattern(site: OldSite, collection: string): string {
  const known = patterns.get(site) ?? new Map<string, string>();
  const read = site.generator === "Gatsby" ? readGatsbyPattern : readAstroPattern;
  const pattern = known.get(collection) ?? posix.join("/", read(site, collection));
  patterns.set(site, known.set(collection, pattern));
  return pattern;
}

function readGatsbyPattern({ folder }: OldSite): string {
  const page = folder.walk(PAGES).find((file) => /\{(mdx|markdownRemark)\./i.test(file));
  if (page) return `${page.slice(PAGES.length, page.indexOf("{"))}:path`;
  const script = ["js", "ts", "mjs"].map((ending) => readScript(folder, `gatsby-node.${ending}`));
  const [, route = ""] =
    /`\/?(blog|posts?|articles?|news)\/?\$\{[^}]*(slug|path|value)/i.exec(script.join("\n")) ?? [];
  return `${route}/:path`;
}

function readAstroPattern({ folder, config }: OldSite, collection: string): string {
  // AstroWind keeps the pattern in its settings, as in /%year%/%slug%.
  const stated = asText(dig(config, "apps", "blog", "post", "permalink"));
  if (stated)
    return stated.replace("%category%", ":slugified_categories").replace(/%(\w+)%/g, ":$1");

  const pages = folder
    .walk(PAGES)
    .filter((file) => file.includes("["))
    .map((file) => ({ file, script: readScript(folder, file) }))
    .filter(({ script }) => /\brender\(|PostDetails/.test(script));
  // Notes, projects and authors have such a page too.
  const { file } =
    pages.find(({ script }) => script.replaceAll("'", '"').includes(`("${collection}"`)) ??
    pages.find((page) => /\/(blog|posts?|articles?|news)\//.test(page.file)) ??
    pages[0] ??
    {};
  return `${file?.slice(PAGES.length, file.indexOf("[")) ?? collection}/:path`;
}
