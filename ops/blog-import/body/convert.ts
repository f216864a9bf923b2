import type { Data } from "../source/data.ts";
import type { Generator, OldSite } from "../source/site.ts";
import { convertDialects } from "./dialects.ts";
import { convertEmbeds } from "./embeds.ts";
import { createRenderer } from "./liquid-engine.ts";
import { convertLiquid } from "./liquid.ts";
import { convertMdx, outdentHtml } from "./mdx.ts";
import type { Passage } from "./passage.ts";
import { convertShortcodes } from "./shortcodes.ts";
import { findCode } from "./tree.ts";

const TEMPLATE_START =
  /(?<!\\)\{(?=%|\{[<%]|\{-?\s*((site|page|post|include)\.|[^{}|\n]{1,200}\|\s*[a-z]))/g;

interface Context {
  site: OldSite;
  path: string;
  generator: Generator | undefined;
  fields: Data;
}

/** Turns a post's body into this site's Markdown, but for its links. */
export function convertBody(passage: Passage, { site, path, generator, fields }: Context): void {
  if (generator === "Jekyll" && fields["render_with_liquid"] !== "false")
    convertLiquid(passage, createRenderer(site, fields));
  if (generator === "Hugo")
    convertShortcodes(passage, [fields, fields["params"], site.config["params"]]);
  const isHtml = /\.html?$/i.test(path);
  if (/\.mdx$/i.test(path) || generator === "Docusaurus") convertMdx(passage, fields);
  else if (isHtml || generator === "Jekyll") outdentHtml(passage, isHtml);
  convertEmbeds(passage);
  convertDialects(passage);
  if (generator) keepAsText(passage);
}

/** What still looks like a template's tag was text on the old site. This site would leave it out. */
function keepAsText(passage: Passage): void {
  const isCode = findCode(passage.text);
  passage.replace(TEMPLATE_START, ({ index }) => (isCode(index) ? undefined : "&#123;"));
}

/** For a folder without its site, the generator that a post's place and markup point to. */
export function guessGenerator(folder: string, text: string): Generator | undefined {
  if (/(^|[\\/])_(posts|drafts)$/.test(folder)) return "Jekyll";
  if (/^\s*\+\+\+|\{\{[<%]/.test(text)) return "Hugo";
  if (/\{%-? ?(raw|highlight|post_url|include|link)\b|\{\{ ?site\./.test(text)) return "Jekyll";
  return /<!-- ?truncate|\{\/\* ?truncate|["']@(site|theme|docusaurus)\//.test(text)
    ? "Docusaurus"
    : undefined;
}
