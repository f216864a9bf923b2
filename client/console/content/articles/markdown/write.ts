import type { Node } from "@tiptap/pm/model";
import { TableMap } from "@tiptap/pm/tables";
import type { BlockContent, List, PhrasingContent, Table, TableCell, Verbatim } from "mdast";
import { gfmStrikethroughToMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { defaultHandlers, toMarkdown, type Options } from "mdast-util-to-markdown";
import { LABELS } from "#domain/markdown/labels.ts";
import { writeInline } from "./write-inline.ts";

export type Bullet = "-" | "*" | "+";

/** Typed text that would be read as a template's tag, an id, a callout, a formula, a definition or MDX. */
const UNSAFE: Options["unsafe"] = [
  { character: "{", after: "[%:#./\"'<{]|[\\w-]+=", inConstruct: "phrasing" },
  { character: ":", after: "[: ]", atBreak: true },
  { character: "$", after: "\\$", atBreak: true },
  { character: "i", after: "mport [^\\n]*[\"']", atBreak: true },
  { character: "e", after: "xport (?:const|let|var|default|function) ", atBreak: true },
];

const OPTIONS: Options = {
  unsafe: UNSAFE,
  extensions: [gfmStrikethroughToMarkdown(), gfmTableToMarkdown({ tablePipeAlign: false })],
  handlers: {
    verbatim: ({ value }: Verbatim) => value,
    root(node, parent, state, info) {
      // By default, "R&D" and every query string would get a backslash.
      state.unsafe = state.unsafe.map((rule) =>
        rule.character === "&"
          ? { character: "&", after: "#?\\w+;", inConstruct: "phrasing" }
          : rule,
      );
      return defaultHandlers.root(node, parent, state, info);
    },
  },
};

/** A block in one plain spelling. An empty paragraph gives an empty text. */
export function writeBlock(node: Node, bullet: Bullet = "-"): string {
  const children = convert(node);
  const rule = bullet === "-" && node.type.name !== "horizontalRule" ? "*" : "-";
  return toMarkdown({ type: "root", children }, { ...OPTIONS, bullet, rule }).trimEnd();
}

function convert(node: Node): BlockContent[] {
  switch (node.type.name) {
    case "paragraph": {
      const children = writeInline(node);
      return children.length > 0 ? [{ type: "paragraph", children }] : [];
    }
    case "heading": {
      const children = writeInline(node, true);
      const { anchor } = node.attrs;
      if (anchor && children.length > 0) children.push({ type: "verbatim", value: ` ${anchor}` });
      return children.length > 0 ? [{ type: "heading", depth: node.attrs["level"], children }] : [];
    }
    case "blockquote":
      return [{ type: "blockquote", children: node.children.flatMap(convert) }];
    case "codeBlock":
      return [convertCode(node)];
    case "horizontalRule":
      return [{ type: "thematicBreak" }];
    case "bulletList":
    case "orderedList":
      return [convertList(node)];
    case "table":
      return [convertTable(node)];
    case "callout":
      return [{ type: "html", value: writeCallout(node) }];
    case "footnote":
      return [
        {
          type: "html",
          value: `[^${node.attrs["label"]}]: ${writeChildren(node).replace(/\n(?=.)/g, "\n    ")}`,
        },
      ];
    case "video":
      return [{ type: "html", value: node.attrs["source"] }];
    default:
      return [{ type: "html", value: node.textContent }];
  }
}

function writeChildren(node: Node): string {
  const children = node.children.flatMap(convert);
  return toMarkdown({ type: "root", children }, { ...OPTIONS, bullet: "-", rule: "*" }).trimEnd();
}

function writeCallout(node: Node): string {
  const { form, name, fold } = node.attrs;
  const [title, body] = [String(node.attrs["title"]).trim(), writeChildren(node)];
  if (form === "details")
    return `<details>\n<summary>${title || LABELS.details}</summary>\n\n${body}\n\n</details>`;
  const after = title && ` ${title}`;
  if (form === "colons") return `:::${name}${after}\n${body}\n:::`;
  return `[!${name}]${fold}${after}\n${body}`
    .trimEnd()
    .replace(/^(?=(.?))/gm, (_, first) => (first ? "> " : ">"));
}

function convertCode({ attrs, textContent: value }: Node): BlockContent {
  const [lang = "", ...meta] = String(attrs["language"] ?? "").split(" ");
  return { type: "code", lang, meta: meta.join(" "), value };
}

function convertList(node: Node): List {
  const children = node.children.map((item) => {
    const blocks = item.children.flatMap(convert);
    // Only a list that starts at 1, with a text, can follow a paragraph without a blank line.
    const isTight = blocks.every(
      (block, at) =>
        at === 0 ||
        (block.type === "list" && (block.start ?? 1) === 1 && block.children[0]?.children[0]),
    );
    return { type: "listItem" as const, spread: !isTight, children: blocks };
  });
  const ordered = node.type.name === "orderedList";
  return { type: "list", ordered, start: node.attrs["start"], spread: false, children };
}

/** Markdown has no merged cells, so one that was pasted is written once, beside empty ones. */
function convertTable(table: Node): Table {
  const { map, width, height } = TableMap.get(table);
  const cells = map.map((offset, at) => (map.indexOf(offset) === at ? table.nodeAt(offset) : null));
  const convertCell = (cell: Node | null): TableCell => ({
    type: "tableCell",
    children: (cell?.children ?? [])
      .map((paragraph) => writeInline(paragraph, true))
      .filter((line) => line.length > 0)
      .flatMap((line, at): PhrasingContent[] =>
        at > 0 ? [{ type: "text", value: " " }, ...line] : line,
      ),
  });
  return {
    type: "table",
    align: cells.slice(0, width).map((cell) => cell?.attrs["align"] ?? null),
    children: Array.from({ length: height }, (_, row) => ({
      type: "tableRow",
      children: cells.slice(row * width, (row + 1) * width).map(convertCell),
    })),
  };
}
