import { escapeMarkup } from "#domain/text/escape.ts";
import { outsideEmbed, picture, video } from "./media.ts";
import type { Attributes, Component, Replacement } from "./replacement.ts";
import { escapeLabel, escapeTarget, fence } from "./tree.ts";

/** By a component's name, in lower case. The first that gives something wins. */
const TRANSLATORS: [name: RegExp, write: (component: Component) => Replacement | undefined][] = [
  [/youtube|vimeo|video|player|embed|iframe/, video],
  [/^(rel)?ref$/, ({ get, listed }) => ({ whole: toPostFile(get("path") || listed[0]) })],
  [/^(highlight|code|codeblock|codetoggle|prism|mermaid|terminal)$/, code],
  [/^comment$/, () => ({ whole: "" })],
  [/^(rawhtml|raw|html|unsafe|fragment|)$/, () => ({ before: "", after: "" })],
  [
    /^(note|tip|info|warning|caution|danger|important|alert|notice|hint|aside)$|admonition|callout/,
    callout,
  ],
  [/^(details|collapse|expand|accordion|spoiler)$/, details],
  [/^(block|pull)?quote$/, quotation],
  [/^(tab|tabitem|tabpanel)$/, tab],
  [/^(tabs|tabpane|tabgroup)$/, () => ({ ...unwrapped, loss: "became one part after another" })],
  [/^(gist|tweet|x|twitter|instagram|codepen)(simple)?$/, outsideEmbed],
  [/./, picture],
  [/./, link],
];

const unwrapped = { before: "", after: "", isBlock: true };

/** Markdown for the shortcodes and components that generators and their themes commonly have. */
export function translate(tag: Attributes, inner: string | undefined): Replacement | undefined {
  const name = tag.name.toLowerCase().replace(/\.(html|liquid|md)$|[^a-z]/g, "");
  const get = (keys: string): string =>
    keys
      .split(" ")
      .map((key) => tag.named.get(key)?.trim())
      .find(Boolean) ?? "";
  return TRANSLATORS.values()
    .filter(([pattern]) => pattern.test(name))
    .map(([, write]) => write({ ...tag, name, inner, get }))
    .find(Boolean);
}

/** The ending tells the step that mends links to look for a post's file. */
export function toPostFile(reference = ""): string {
  return escapeTarget(reference).replace(
    /^([^#]+?)(\.(?:md|markdown))?\/?(?=#|$)/,
    (_, path, ending) => path + (ending ?? ".md"),
  );
}

function code({ name, get, listed, inner }: Component): Replacement | undefined {
  const text = get("code codestring children") || inner;
  const named = get("lang language") || /language-(\w+)/.exec(get("classname"))?.[1];
  const language = name === "mermaid" ? name : named || listed[0];
  return text ? { whole: fence(text, language), isBlock: true } : undefined;
}

const CALLOUT_KINDS: [RegExp, string][] = [
  [/danger|error|fail|bug/, "danger"],
  [/warn|caution/, "warning"],
  [/tip|success|hint/, "tip"],
];

export function nameCallout(written: string): string {
  return CALLOUT_KINDS.find(([pattern]) => pattern.test(written.toLowerCase()))?.[1] ?? "note";
}

function callout({ name, get, listed, inner }: Component): Replacement | undefined {
  const kind = nameCallout(get("type variant color context style theme") || listed[0] || name);
  const before = `:::${kind} ${get("title") || (listed[1] ?? "")}`.trim();
  if (inner !== undefined) return { before, after: ":::", isBlock: true };
  const text = get("content text message");
  return text ? { whole: `${before}\n${text}\n:::`, isBlock: true } : undefined;
}

function details({ get, listed }: Component): Replacement {
  const summary = escapeMarkup(get("summary title label") || (listed[0] ?? "Details"));
  return { before: `<details>\n<summary>${summary}</summary>`, after: "</details>", isBlock: true };
}

function quotation({ get, listed, inner }: Component): Replacement | undefined {
  if (inner === undefined) return undefined;
  const source = escapeMarkup(get("author cite source") || listed.join(" "));
  return {
    before: "<blockquote>",
    after: `${source && `— ${source}\n\n`}</blockquote>`,
    isBlock: true,
  };
}

function tab({ get, listed }: Component): Replacement {
  const label = get("label title name header tabname value") || listed.at(-1);
  return { ...unwrapped, before: label ? `**${escapeLabel(label)}**` : "" };
}

function link({ name, get, inner }: Component): Replacement | undefined {
  const href = get("to href url link src");
  if (!href) return undefined;
  const loss = /link|^a$|anchor/.test(name) ? {} : { loss: "became a link" };
  if (inner?.trim()) return { before: `<a href="${escapeMarkup(href)}">`, after: "</a>", ...loss };
  const label = escapeLabel(get("title text label caption") || href);
  return { whole: `[${label}](${escapeTarget(href)})`, ...loss };
}
