import { Extension, Mark, Node, type Attribute, type Extensions } from "@tiptap/core";
import { LABELS } from "#domain/markdown/labels.ts";
import { findCalloutKind } from "#domain/markdown/read/callouts.ts";

/** The tags of HTML that the editor shows as formatting. */
export const TAG_MARKS = ["kbd", "mark", "sub", "sup"];

/** Kept in `data-` attributes, so that they survive cutting and pasting. */
function keep(defaults: Record<string, string>): Record<string, Attribute> {
  const entries = Object.entries(defaults).map(([name, value]): [string, Attribute] => [
    name,
    {
      default: value,
      keepOnSplit: false,
      parseHTML: (element) => element.getAttribute(`data-${name}`),
      renderHTML: (attributes) => (attributes[name] ? { [`data-${name}`]: attributes[name] } : {}),
    },
  ]);
  return Object.fromEntries(entries);
}

/** `form` is how it is written: as a `quote`, between `colons`, or as HTML's `details`. */
const Callout = Node.create({
  name: "callout",
  group: "block",
  content: "block+",
  defining: true,
  addAttributes: () => keep({ form: "quote", name: "NOTE", title: "", fold: "" }),
  parseHTML: () => [{ tag: "div[data-form]", contentElement: ".callout-text" }],
  renderHTML({ node: { attrs }, HTMLAttributes: attributes }) {
    const kind = findCalloutKind(attrs["name"]);
    const label = LABELS[kind ?? (attrs["form"] === "details" ? "details" : "note")];
    const shown = { class: "callout-title", contenteditable: "false" };
    return [
      "div",
      { ...attributes, class: `callout callout-${kind ?? "folded"}` },
      ["div", shown, attrs["title"] || label],
      ["div", { class: "callout-text" }, 0],
    ];
  },
});

const FootnoteMark = Node.create({
  name: "footnoteMark",
  group: "inline",
  inline: true,
  atom: true,
  addAttributes: () => keep({ label: "" }),
  parseHTML: () => [{ tag: "span[data-footnote-mark]" }],
  renderHTML: ({ node, HTMLAttributes }) => [
    "span",
    { ...HTMLAttributes, "data-footnote-mark": "" },
    node.attrs["label"],
  ],
});

const Footnote = Node.create({
  name: "footnote",
  group: "block",
  content: "block+",
  defining: true,
  addAttributes: () => keep({ label: "" }),
  parseHTML: () => [{ tag: "div[data-footnote]" }],
  renderHTML: ({ HTMLAttributes }) => ["div", { ...HTMLAttributes, "data-footnote": "" }, 0],
});

/** `source` is its iframe or shortcode. Nothing is loaded from the provider. */
const Video = Node.create({
  name: "video",
  group: "block",
  atom: true,
  addAttributes: () => keep({ source: "", address: "", title: "" }),
  parseHTML: () => [{ tag: "div[data-player]" }],
  renderHTML: ({ node: { attrs }, HTMLAttributes }) => [
    "div",
    { ...HTMLAttributes, "data-player": "" },
    ["strong", attrs["title"] || "Video"],
    ["span", attrs["address"]],
  ],
});

/** A heading's `{#id}`, with whatever else stands in those braces. */
const HeadingAnchor = Extension.create({
  name: "headingAnchor",
  addGlobalAttributes: () => [{ types: ["heading"], attributes: keep({ anchor: "" }) }],
});

const tagMark = (name: string): Mark =>
  Mark.create({ name, parseHTML: () => [{ tag: name }], renderHTML: () => [name, 0] });

/** What an article can say beyond plain Markdown. */
export const CONSTRUCTS: Extensions = [
  Callout,
  FootnoteMark,
  Footnote,
  Video,
  HeadingAnchor,
  ...TAG_MARKS.map(tagMark),
];
