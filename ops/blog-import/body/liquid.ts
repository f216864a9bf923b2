import { errorMessage } from "#domain/errors.ts";
import { quote } from "../source/findings.ts";
import { toPostFile } from "./components.ts";
import type { Renderer } from "./liquid-engine.ts";
import { toRange, type Edit, type Passage } from "./passage.ts";
import { convertElements, pairTags, readArguments, type Tag } from "./tags.ts";
import { fence, findCode } from "./tree.ts";

const block = (name: string): RegExp =>
  new RegExp(
    String.raw`\{%-?\s*${name}\b([^%]*?)-?%\}((?:(?!\{%-?\s*${name}\b)[^])*?)\{%-?\s*end${name}\s*-?%\}`,
    "g",
  );
const TAG = /\{%-?\s*(end)?([\w-]+)((?:(?!\{%)[^])*?)-?%\}/g;
const OUTPUT = /\{\{-?\s*((?:(?!\{\{)[^])*?)-?\}\}/g;
const CODE_EDGE = /^\s*(```|~~~|\{%-?\s*(end)?highlight)/;
/** Stands for a brace that Liquid is to leave alone. Unicode keeps this code free for such use. */
const SHIELD = "\uFDD0";

/** Turns Jekyll's Liquid into Markdown. Code stays as its readers saw it. */
export function convertLiquid(passage: Passage, renderer: Renderer): void {
  shieldRaw(passage);
  const isFenced = findCode(passage.text, { indented: false });
  passage.replace(block("(?:highlight|codeblock)"), ({ index, 1: options = "", 2: code = "" }) => {
    if (isFenced(index)) return undefined;
    const margin = /^ */.exec(passage.before(index))?.[0] ?? "";
    const language = /lang:(\S+)/.exec(options)?.[1] ?? options.trim();
    const lines = code.split("\n").filter((line) => line.trim());
    const isMoved = lines.every((line) => line.startsWith(margin));
    return passage.asBlock(
      index,
      fence(isMoved ? code.replaceAll(`\n${margin}`, "\n") : code, language),
    );
  });
  const isCode = findCode(passage.text, { indented: false });
  passage.replace(TAG, ({ index, 2: name, 3: target = "" }) =>
    /^(post_url|link)$/.test(name ?? "") && !isCode(index)
      ? toLink(name, target.trim())
      : undefined,
  );
  passage.edit(renderTags(passage, renderer));
  const plugins = scanTags(passage);
  passage.edit(convertElements(passage, pairTags(plugins)));
  passage.replace(new RegExp(SHIELD, "g"), () => "{");
}

function toLink(tag: string | undefined, target: string): string {
  return tag === "link" ? `/${target.replace(/^\//, "")}` : toPostFile(`/_posts/${target}`);
}

function shieldRaw(passage: Passage): void {
  const { text } = passage;
  const edits = [...text.matchAll(block("raw"))].map((match): Edit => {
    const { start, end } = toRange(match);
    const [, , inner = ""] = match;
    // Directly inside a fence, a tag's own line would become an empty line of code.
    const margin = passage.before(start);
    const above = passage.before(Math.max(0, start - margin.length - 1));
    const opensCode = !margin.trim() && CODE_EDGE.test(above) && /^[ \t]*\n/.test(inner);
    const endsCode = CODE_EDGE.test(/^[ \t]*\n(.*)/.exec(text.slice(end, end + 80))?.[1] ?? "");
    const rest = opensCode ? inner.slice(inner.indexOf("\n") + 1) : inner;
    const kept = endsCode ? rest.replace(/\n[ \t]*$/, "") : rest;
    return {
      start: start - (opensCode ? margin.length : 0),
      end,
      text: kept.replaceAll("{", SHIELD),
    };
  });
  passage.edit(edits);
}

function scanTags({ text }: Passage): Tag[] {
  const isCode = findCode(text, { indented: false });
  return [...text.matchAll(TAG)].flatMap((match): Tag | [] => {
    const [, closes, name = "", rest = ""] = match;
    const { named, listed } = readArguments(rest);
    const tag = {
      ...toRange(match),
      name,
      named,
      listed,
      kind: closes ? "close" : "open",
    } as const;
    if (isCode(match.index)) return [];
    // A theme's include, such as figure.html, works as a shortcode does.
    return name.startsWith("include")
      ? { ...tag, name: listed[0] ?? "", listed: listed.slice(1) }
      : tag;
  });
}

/** Renders outputs and Liquid's own tags, in their order. What fails is left for the next step. */
function renderTags(passage: Passage, renderer: Renderer): Edit[] {
  const { text } = passage;
  const isCode = findCode(text, { indented: false });
  const isOwn = (tag: Tag): boolean =>
    /^\{%-?\s*include\s/.test(text.slice(tag.start, tag.end))
      ? renderer.hasInclude(tag.name)
      : renderer.knowsTag(tag.name);
  const tags = pairTags(scanTags(passage).filter(isOwn)).map(({ open, close }) => ({
    start: open.start,
    end: (close ?? open).end,
    output: undefined,
  }));
  const outputs = [...text.matchAll(OUTPUT)].map((match) => ({
    ...toRange(match),
    output: match[1] ?? "",
  }));
  let done = 0;
  return [...tags, ...outputs]
    .toSorted((one, other) => one.start - other.start)
    .flatMap(({ start, end, output }) => {
      if (start < done) return [];
      const isQuoted = /^["']/.test(output ?? "");
      // {{ "{% tag" }} is the old way to write a brace in code. Braces that name nothing are text.
      const isText = isCode(start)
        ? !/^["']\{/.test(output ?? "")
        : !isQuoted && !renderer.knowsVariable(/^[\w-]*/.exec(output ?? "")?.[0] ?? "");
      if (output !== undefined && isText) return [];
      const source = text.slice(start, end);
      try {
        const rendered = renderer.render(source);
        if (output && !rendered && !/^site\.(base)?url\b/.test(output))
          passage.note(start, "dropped_markup", `${quote(source)} has no value here`);
        done = end;
        const isMarkup = output === undefined && /^\s*</.test(rendered);
        return {
          start,
          end,
          text: (isMarkup ? flatten(rendered) : rendered).replaceAll("{", SHIELD),
        };
      } catch (error) {
        if (output === undefined) return [];
        passage.note(
          start,
          "dropped_markup",
          `${quote(source)} was left out: ${quote(errorMessage(error))}`,
        );
        return { start, end, text: "" };
      }
    });
}

/** A template's indentation would make code of its HTML. */
function flatten(html: string): string {
  return /<pre|```/.test(html) ? html : html.trim().replace(/\n\s+/g, "\n");
}
