import type { MarkedToken, Token } from "marked";

export type Attributes = Readonly<Record<string, string>>;

/** A whole HTML element, an MDX component, or a shortcode that means the same as one. */
export interface ElementToken {
  type: "element";
  raw: string;
  /** HTML's names are in lower case, and a component's is as written. */
  name: string;
  attributes: Attributes;
  /** Its two tags as written, and what lies between them. */
  open: string;
  inner: string;
  close: string;
  tokens: Token[];
  /** Whether it stands among paragraphs, and whether its `tokens` are paragraphs. */
  isBlock: boolean;
  holdsBlocks: boolean;
}

/** A tag whose other half is in another paragraph, or nowhere. */
export interface TagToken extends Pick<ElementToken, "raw" | "name" | "attributes" | "isBlock"> {
  type: "tag";
  isClosing: boolean;
}

export interface CalloutToken {
  type: "callout";
  raw: string;
  /** `> [!NOTE]`, `:::note`, or `!!! note` above indented text. */
  form: "quote" | "colons" | "indented";
  /** As written, such as `NOTE` or `info`. */
  name: string;
  title: string;
  titleTokens: Token[];
  tokens: Token[];
  isFolded: boolean;
  isUnclosed: boolean;
}

export interface FootnoteToken {
  type: "footnote";
  raw: string;
  label: string;
  tokens: Token[];
}

interface FootnoteMarkToken {
  type: "footnoteMark";
  raw: string;
  label: string;
}

interface DefinitionsToken {
  type: "definitions";
  raw: string;
  rows: { isTerm: boolean; tokens: Token[] }[];
}

/** `{#id}`, `{.class}` or kramdown's `{: …}`. */
interface AttributesToken {
  type: "attributes";
  raw: string;
  id: string | undefined;
  /** Whether it says more than the id. */
  hasMore: boolean;
  /** Whether the braces could as well be prose, which they are unless they follow what they describe. */
  isAmbiguous: boolean;
}

/** Another site generator's markup, which means nothing here. */
export interface ForeignToken {
  type: "foreign";
  raw: string;
  kind:
    | "liquid"
    | "shortcode"
    | "mdx"
    | "script"
    | "directive"
    | "contents"
    | "formula"
    | "comment";
  isBlock: boolean;
}

export type OwnToken =
  | ElementToken
  | TagToken
  | CalloutToken
  | FootnoteToken
  | FootnoteMarkToken
  | DefinitionsToken
  | AttributesToken
  | ForeignToken;

export type AnyToken = MarkedToken | OwnToken;

/** The library types an extension's token as having any fields. These are the only extensions. */
export const narrow = (tokens: readonly Token[] = []): AnyToken[] => tokens as AnyToken[];

/** In the order of the text. */
export function listChildren(token: AnyToken): AnyToken[] {
  switch (token.type) {
    case "list":
      return token.items;
    case "table":
      return [token.header, ...token.rows].flat().flatMap(({ tokens }) => narrow(tokens));
    case "definitions":
      return token.rows.flatMap(({ tokens }) => narrow(tokens));
    case "callout":
      return narrow([...token.titleTokens, ...token.tokens]);
    default:
      return "tokens" in token ? narrow(token.tokens) : [];
  }
}

export function walk(tokens: readonly AnyToken[], visit: (token: AnyToken) => void): void {
  for (const token of tokens) {
    visit(token);
    walk(listChildren(token), visit);
  }
}
