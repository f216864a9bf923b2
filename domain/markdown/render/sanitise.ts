import type { Element, Nodes } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { sanitize, type Schema } from "hast-util-sanitize";
import { defaultTreeAdapter, html as standard, parseFragment } from "parse5";
import { escapeMarkup } from "../../text/escape.ts";
import { VOID } from "../read/elements.ts";
import { SAFE_LINK } from "../safe-link.ts";
import { ATTRIBUTES, BLOCKS, PHRASING } from "./allowed.ts";
import { USABLE_ID } from "./ids.ts";

type Definitions = NonNullable<Schema["attributes"]>[string];

const OWN_FILE = /^\/media\//;
const PLAYER: Definitions = [
  ["poster", OWN_FILE],
  "controls",
  "playsInline",
  "preload",
  "loop",
  "muted",
];
const CLASSES =
  /^(callout(-[a-z]+)?|text-centred|eyebrow|footnote(s|-mark|-back)|scroller|video(-play|-title)?|unseen)$/;

/** What the renderer adds to that which a writer may write. */
const RENDERED: Record<string, Definitions> = {
  "*": [
    ["id", USABLE_ID],
    ["className", CLASSES],
    ["role", "note", "doc-noteref", "doc-backlink"],
    ["tabIndex", 0],
  ],
  a: [
    ["href", SAFE_LINK],
    ["rel", "noreferrer"],
  ],
  img: [["src", OWN_FILE], "alt", "width"],
  span: ["ariaHidden", "dataLabel", "dataVideo", "dataUpright", "dataNotice"],
  video: PLAYER,
  audio: PLAYER,
  source: [["src", OWN_FILE]],
  track: [["src", OWN_FILE], "kind", "srcLang", "label"],
};

const TAG_NAMES = [
  ...PHRASING,
  ...BLOCKS,
  "pre",
  "h2",
  "h3",
  "h4",
  "h5",
  "h6",
  "img",
  "video",
  "audio",
  "source",
  "track",
];
const SCHEMA: Schema = {
  tagNames: TAG_NAMES,
  attributes: Object.fromEntries(
    ["*", ...TAG_NAMES].map((name) => [
      name,
      [...Object.entries(ATTRIBUTES[name] ?? {}), ...(RENDERED[name] ?? [])],
    ]),
  ),
  ancestors: {
    li: ["ol", "ul"],
    dd: ["dl"],
    dt: ["dl"],
    summary: ["details"],
    figcaption: ["figure"],
  },
  strip: ["script", "style"],
  // The patterns above are stricter than a list of schemes, and `Ids` has refused the ids that clobber.
  protocols: {},
  clobber: [],
  required: {},
};

/** Parses markup as a browser will, and writes back what is allowed of it, with every tag balanced. */
export function sanitise(markup: string): string {
  const around = defaultTreeAdapter.createElement("div", standard.NS.HTML, []);
  return write(sanitize(fromParse5(parseFragment(around, markup, {})), SCHEMA), new Set());
}

/** Later steps find links and pictures by patterns, which rely on this one way of quoting and escaping. */
function write(node: Nodes, ids: Set<unknown>): string {
  if (node.type === "text") return escapeMarkup(node.value);
  if (!("children" in node)) return "";
  if (node.type === "root") return node.children.map((child) => write(child, ids)).join("");
  // The parser repeats an element that was left open across paragraphs, and its id with it.
  if (ids.has(node.properties["id"])) delete node.properties["id"];
  if (node.properties["id"]) ids.add(node.properties["id"]);
  const open = `<${node.tagName}${writeAttributes(node)}>`;
  const inner = node.children.map((child) => write(child, ids)).join("");
  if (/^<(p|em|strong)>$/.test(open) && !inner.trim()) return inner;
  return VOID.has(node.tagName) ? open : `${open}${inner}</${node.tagName}>`;
}

function writeAttributes({ properties }: Element): string {
  const written = Object.entries(properties).map(([key, value]) => {
    const name = key
      .replace(/^(aria|data)/, "$1-")
      .replace("className", "class")
      .toLowerCase();
    return value === true ? ` ${name}` : ` ${name}="${escapeMarkup([value].flat().join(" "))}"`;
  });
  return written.join("");
}
