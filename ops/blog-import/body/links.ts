import { Parser } from "htmlparser2";
import type { Definition, Nodes } from "mdast";
import { escapeMarkup } from "#domain/text/escape.ts";
import type { FindingCode } from "../source/findings.ts";
import { toRange, type Edit, type Passage } from "./passage.ts";
import { covers, escapeLabel, escapeTarget, listNodes, locate, parseTree } from "./tree.ts";

/** What becomes of a link or a picture. Without `href`, only its words stay. */
export interface Target {
  href?: string;
  /** A picture that cannot be shown here, and is linked to instead. */
  asLink?: boolean;
  finding?: [code: FindingCode, message: string];
}

export type Resolve = (href: string, kind: "link" | "picture") => Target;
type ResolveAt = (offset: number, ...link: Parameters<Resolve>) => Target;

const UNNAMED_PICTURE = "Picture";
const INERT = /<!--(?:(?!<!--)[^])*?-->|<(pre|script|style)\b(?:(?!<\1)[^])*?<\/\1>/gi;

/** Rewrites each link and picture in Markdown and HTML, and nothing else. */
export function mendLinks(passage: Passage, resolve: Resolve): void {
  const { text } = passage;
  // This site reads Markdown inside HTML too.
  const all = listNodes(parseTree(text, ["htmlFlow"]));
  const isCode = covers(all.filter(({ type }) => /code$/i.test(type)).map(locate));
  const inert = [...text.matchAll(INERT)].filter(({ index }) => !isCode(index)).map(toRange);
  const isInert = covers(inert);
  const nodes = all.filter((node) => !isInert(locate(node).start));
  const resolveAt: ResolveAt = (offset, href, kind) => {
    const target = resolve(href, kind);
    if (target.finding) passage.note(offset, ...target.finding);
    return target;
  };
  const definitions = nodes.filter((node) => node.type === "definition");
  const byName = new Map(definitions.toReversed().map((one) => [one.identifier, one]));
  /** The definitions whose users now hold their address themselves. */
  const replaced = new Set<Definition>();
  const stillUsed = new Set<Definition>();
  let linkEnd = 0;

  const mend = (node: Nodes): Edit[] => {
    const isPicture = node.type === "image" || node.type === "imageReference";
    if (!isPicture && node.type !== "link" && node.type !== "linkReference") return [];
    const source = "url" in node ? node : byName.get(node.identifier);
    const { start, end } = locate(node);
    if (!source || text[start] === "<") return [];
    const { href, asLink } = resolveAt(start, source.url, isPicture ? "picture" : "link");
    if (!isPicture && href) linkEnd = end;
    const isSame = href === source.url && !asLink;
    if (source.type === "definition") (isSame ? stillUsed : replaced).add(source);
    if (isSame) return [];
    const title = source.title ? ` "${source.title.replace(/["\\]/g, "\\$&")}"` : "";
    const tail = href ? `](${escapeTarget(href)}${title})` : "";
    if (isPicture) {
      const alt = escapeLabel(node.alt ?? "");
      const label = asLink ? alt || UNNAMED_PICTURE : alt;
      const isText = !href || (asLink && start < linkEnd);
      return [{ start, end, text: isText ? label : `${asLink ? "" : "!"}[${label}${tail}` }];
    }
    // The label stays in place, since it may hold a picture with an edit of its own.
    const last = node.children.at(-1);
    const labelEnd = last ? locate(last).end : start + 1;
    return [
      { start, end: start + 1, text: href ? "[" : "" },
      { start: labelEnd, end, text: tail },
    ];
  };
  const edits = [...nodes.flatMap(mend), ...mendHtml(text, nodes, resolveAt)];
  const spent = [...replaced].filter((one) => !stillUsed.has(one));
  passage.edit([...edits, ...spent.map((one) => ({ ...locate(one), text: "" }))]);
}

function mendHtml(text: string, nodes: readonly Nodes[], resolveAt: ResolveAt): Edit[] {
  // Tags open and close in different nodes, so the parser reads them all, with the rest blanked.
  let html = "";
  for (const { start, end } of nodes.filter(({ type }) => type === "html").map(locate))
    html = html.padEnd(start) + text.slice(start, end);
  const edits: Edit[] = [];
  let link: "kept" | "dropped" | undefined;
  const put = (tag: string): void =>
    void edits.push({ start: parser.startIndex, end: parser.endIndex + 1, text: tag });
  const parser = new Parser({
    onopentag(name, attributes) {
      const key = name === "a" ? "href" : "src";
      const { [key]: written, poster, srcset: _srcset, ...others } = attributes;
      if (!(written ?? poster) || !/^(a|img|video|audio|source|track)$/.test(name)) return;
      const { href, asLink } = written
        ? resolveAt(parser.startIndex, written, name === "img" ? "picture" : "link")
        : {};
      const still = poster ? resolveAt(parser.startIndex, poster, "picture") : {};
      if (name === "a") link = href || attributes["id"] || attributes["name"] ? "kept" : "dropped";
      const alt = escapeMarkup(attributes["alt"] || (asLink ? UNNAMED_PICTURE : ""));
      if (name === "img" && (!href || asLink))
        return put(href && link !== "kept" ? `<a href="${escapeMarkup(href)}">${alt}</a>` : alt);
      if (href === written && !poster) return;
      const all = Object.entries({
        ...(href && { [key]: href }),
        ...(still.href && !still.asLink && { poster: still.href }),
        ...others,
      });
      const tag = `<${name}${all.map(([one, value]) => ` ${one}="${escapeMarkup(value)}"`).join("")}>`;
      put(name === "a" && link === "dropped" ? "" : tag);
    },
    onclosetag(name, isImplied) {
      if (name !== "a") return;
      if (link === "dropped" && !isImplied) put("");
      link = undefined;
    },
  });
  parser.end(html);
  return edits;
}
