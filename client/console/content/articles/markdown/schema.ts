import { mergeAttributes, Node, type Extensions } from "@tiptap/core";
import { Code } from "@tiptap/extension-code";
import { Image } from "@tiptap/extension-image";
import { Table, TableCell, TableHeader, TableRow } from "@tiptap/extension-table";
import { StarterKit } from "@tiptap/starter-kit";
import { textAt } from "../../../documents/json.ts";
import { consoleMediaUrl, findPicturePath } from "../../media/addresses.ts";
import { CONSTRUCTS } from "./constructs.ts";

/** A block that has no rich form, such as a task list or HTML. It is edited as Markdown. */
const SourceBlock = Node.create({
  name: "sourceBlock",
  group: "block",
  content: "text*",
  marks: "",
  code: true,
  defining: true,
  parseHTML: () => [{ tag: "pre[data-source]", preserveWhitespace: "full", priority: 60 }],
  renderHTML: ({ node }) => [
    "pre",
    { "data-source": /^\s*<\w/.test(node.textContent) ? "HTML" : "Markdown" },
    0,
  ],
});

/** A comment, a tag or other markup within a line, which is kept as it is. */
const Comment = Node.create({
  name: "comment",
  group: "inline",
  inline: true,
  atom: true,
  addAttributes: () => ({
    source: { default: "", rendered: false, parseHTML: ({ textContent }) => textContent },
  }),
  parseHTML: () => [{ tag: "span[data-comment]" }],
  renderHTML: ({ node }) => [
    "span",
    { "data-comment": /^<br\b/i.test(node.attrs["source"]) ? "break" : "" },
    node.attrs["source"],
  ],
});

/** Its `src` is the public address. It shows the console's, since the file may not be public yet. */
const Picture = Image.extend({
  addAttributes: () => ({
    src: { default: "", parseHTML: ({ dataset }) => dataset["media"] },
    alt: { default: "", parseHTML: (image) => image.getAttribute("alt") },
    title: { default: null },
  }),
  parseHTML: () => [{ tag: "img[data-media]" }],
  renderHTML({ HTMLAttributes: attributes }) {
    const src = String(attributes["src"]);
    const file = textAt(this.editor?.options.editorProps, ["attributes", "data-file"]);
    const path = findPicturePath(file, src);
    const shown = path ? consoleMediaUrl(path) : null;
    return ["img", mergeAttributes(attributes, { src: shown, "data-media": src })];
  },
});

/** All that an article's Markdown can say, and nothing that it cannot. */
export const EXTENSIONS: Extensions = [
  StarterKit.configure({
    underline: false,
    code: false,
    link: { openOnClick: false, autolink: false, defaultProtocol: "https" },
    dropcursor: { color: "var(--strong)", width: 2 },
  }),
  // In Markdown, code may be bold or a link.
  Code.extend({ excludes: "code" }),
  Picture.configure({ inline: true }),
  Table.configure({ renderWrapper: true }),
  TableRow,
  TableHeader.extend({ content: "paragraph+" }),
  TableCell.extend({ content: "paragraph+" }),
  SourceBlock,
  Comment,
  ...CONSTRUCTS,
];
