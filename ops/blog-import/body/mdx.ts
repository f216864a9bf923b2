import { escapeMarkup } from "#domain/text/escape.ts";
import { asText, type Data } from "../source/data.ts";
import { quote } from "../source/findings.ts";
import { PICTURE_FILE } from "./media.ts";
import { readJsxTag, type JsxTag } from "./jsx-tags.ts";
import type { Edit, Passage } from "./passage.ts";
import { readExpression, readModule, type Scope } from "./scripts.ts";
import { convertElements, outdent, pairTags } from "./tags.ts";
import { fence, findCode } from "./tree.ts";

const MAX_MODULE_PARAGRAPHS = 30;
/** MDX reads Markdown inside these, and CommonMark does so only after an empty line. */
const CONTAINER = /^(div|section|article|aside|center|details|summary|blockquote|figure|p)$/;

/** Turns MDX into Markdown. No script of the post is run. */
export function convertMdx(passage: Passage, frontmatter: Data): void {
  const scope: Scope = new Map<string, unknown>([
    ["frontmatter", frontmatter],
    ["frontMatter", frontmatter],
    ["props", { frontmatter, pageContext: { frontmatter } }],
  ]);
  passage.replace(/^(`{3,})mdx-code-block\n([^]*?)\n\1$/gm, ([, , inner]) => inner);
  removeModules(passage, scope);
  convertQuotedCode(passage, scope);
  outdent(passage, pairTags(scan(passage, scope).tags));

  const { tags, expressions } = scan(passage, scope);
  for (const { start, loss } of expressions) if (loss) passage.note(start, "dropped_markup", loss);
  const isHtml = ({ name }: JsxTag): boolean => /^[a-z][a-z\d]*$/.test(name);
  // A word in angle brackets, such as <T>, is no component unless it is closed or defined.
  const components = pairTags(tags.filter((tag) => !isHtml(tag))).filter(
    ({ open, close }) => close || open.kind === "single" || open.named.size > 0,
  );
  const edits = convertElements(passage, components);
  passage.edit([
    ...edits,
    ...tags.filter(isHtml).flatMap((tag) => toHtml(passage, tag)),
    ...expressions,
  ]);
}

/** Indented HTML that has an empty line in it is still HTML to Jekyll, and would be code here. */
export function outdentHtml(passage: Passage, isAllHtml: boolean): void {
  const isCode = findCode(passage.text);
  let end = 0;
  const elements = pairTags(scan(passage, new Map()).tags).filter(({ open, close }) => {
    if (!isAllHtml && open.start >= end && isCode(open.start)) return false;
    end = Math.max(end, close?.end ?? 0);
    return true;
  });
  outdent(passage, elements);
}

function removeModules(passage: Passage, scope: Scope): void {
  const { text } = passage;
  const isCode = findCode(text, { indented: false });
  const edits: Edit[] = [];
  for (const { index: start } of text.matchAll(/(?<=^\n?|\n\n)(import|export)[ {]/g)) {
    if (isCode(start) || start < (edits.at(-1)?.end ?? 0)) continue;
    const rest = text.slice(start, start + 50_000);
    // A function may have empty lines in it, so the block ends at the first one where it is whole.
    const length = rest
      .matchAll(/\n[ \t]*\n|$/g)
      .take(MAX_MODULE_PARAGRAPHS)
      .find(({ index }) => readModule(rest.slice(0, index), scope))?.index;
    if (length === undefined) continue;
    edits.push({ start, end: start + length, text: "" });
    for (const { index, 0: line } of rest.slice(0, length).matchAll(/^(import|export)\b.*/gm))
      if (!PICTURE_FILE.test(line.replace(/["';\s]+$/, "")))
        passage.note(start + index, "dropped_markup", `${quote(line)} was left out`);
  }
  passage.edit(edits);
}

/** JSX has to put code into a template, as in <CodeBlock>{`…`}</CodeBlock>. */
function convertQuotedCode(passage: Passage, scope: Scope): void {
  const { text } = passage;
  const isCode = findCode(text, { indented: false });
  const edits = [
    ...text.matchAll(/<(?:CodeBlock|Code|pre)\b[^<>]*>\s*(?:<code\b[^<>]*>\s*)?(?=\{)/g),
  ].flatMap(({ index: start, 0: opening }) => {
    const { end = 0, value } = readExpression(text, start + opening.length, scope) ?? {};
    const closing = /^(\s*<\/(CodeBlock|Code|code|pre)>)+/.exec(text.slice(end, end + 200))?.[0];
    if (typeof value !== "string" || !closing || isCode(start)) return [];
    const language = /lang(?:uage)?(?:=["']|-)(\w+)/.exec(opening)?.[1];
    return {
      start,
      end: end + closing.length,
      text: passage.asBlock(start, fence(value, language)),
    };
  });
  passage.edit(edits);
}

function scan(
  { text }: Passage,
  scope: Scope,
): { tags: JsxTag[]; expressions: (Edit & { loss?: string })[] } {
  const isCode = findCode(text, { indented: false });
  const found: ReturnType<typeof scan> = { tags: [], expressions: [] };
  let done = 0;
  for (const { index: start, 0: sign } of text.matchAll(/(?<!\\)(<!--|<(?=[/>A-Za-z])|\{+)/g)) {
    if (start < done || isCode(start)) continue;
    if (sign === "<!--") done = Math.max(start, text.indexOf("-->", start));
    const tag = sign === "<" ? readJsxTag(text, start, scope) : undefined;
    const expression = sign === "{" ? convertExpression(text, start, scope) : undefined;
    if (tag) found.tags.push(tag);
    if (expression) found.expressions.push(expression);
    done = (tag ?? expression)?.end ?? done;
  }
  return found;
}

function convertExpression(
  text: string,
  start: number,
  scope: Scope,
): (Edit & { loss?: string }) | undefined {
  const [comment, words = ""] =
    /^\{\s*\/\*([^]*?)\*\/\s*\}/.exec(text.slice(start, start + 50_000)) ?? [];
  if (comment) {
    const id = /^\s*(#[\w-]+)\s*$/.exec(words)?.[1];
    return {
      start,
      end: start + comment.length,
      text: id ? `{${id}}` : /^\s*truncate\s*$/.test(words) ? "<!--more-->" : "",
    };
  }
  const { end = 0, type = "", value } = readExpression(text, start, scope) ?? {};
  if (typeof value === "string") return { start, end, text: value };
  if (type !== "Literal" && asText(value)) return { start, end, text: asText(value) };
  // Anything simpler, such as the {n} of a formula, was text to the first version of MDX.
  if (!/^(Call|Logical|Conditional|Member|JSX|New|Chain)/.test(type)) return undefined;
  return { start, end, text: "", loss: `${quote(text.slice(start, end))} was left out` };
}

function toHtml(passage: Passage, tag: JsxTag): Edit | [] {
  const { name, named, computed, start, end, kind } = tag;
  const source = passage.text.slice(start, end);
  if (computed.length > 0)
    passage.note(start, "dropped_markup", `${computed.join(", ")} of <${name}> was left out`);
  const attributes = [...named]
    .filter(([key]) => key !== "classname")
    .map(([key, value]) => ` ${key}="${escapeMarkup(value)}"`);
  const closing =
    kind === "single" && /^(iframe|video|audio|div|a|span|script)$/.test(name) ? `</${name}>` : "";
  const isJsx = tag.hasExpression || named.has("classname") || closing;
  const html = isJsx ? `<${name}${attributes.join("")}>${closing}` : source;
  const standsAlone = !passage.before(start).trim() && (passage.text[end] ?? "\n") === "\n";
  const text = standsAlone && CONTAINER.test(name) ? passage.asBlock(start, html) : html;
  return text === source ? [] : { start, end, text };
}
