import type { Mistake } from "../../problems.ts";
import { unmark } from "../../text/plan-marks.ts";
import type { AnyToken } from "../read/tokens.ts";
import { findLines } from "./lines.ts";
import { listCheckedAddresses } from "./released.ts";

/** An article's headings get ids, a section's sit below the section's own, and a line has no blocks at all. */
export type Place = "article" | "section" | "line";

export interface MarkdownOptions {
  /** Turns the address of a link or a picture, such as `./desk.png`, into the site's. Others come back as they are. */
  resolve?: (href: string) => string;
  /** The line of the file on which the text starts. */
  firstLine?: number;
}

/** A link or a picture. Where an optional one leads nowhere, that is only a warning. */
export interface Reference {
  href: string;
  line: number;
  isOptional: boolean;
}

const WARNINGS = {
  unsupported_html: (found) => `${found} is not supported, so it is left out`,
  unsupported_embed: (found) =>
    `only a YouTube or Vimeo video can be embedded, so "${found}" is left out`,
  unsupported_component: (found) =>
    `the component ${found} is left out, and any text within it is kept`,
  unsupported_template: (found) => `${found} is another site generator's markup, so it is left out`,
  unsupported_formula: () => "a formula is not typeset, so it is shown as code",
  unsupported_here: (found) => `${found} has no place in a single line, so only its text is kept`,
  ignored_attribute: (found) => `${found} has no effect here, so it is left out`,
  unclosed_tag: (found) => `${found} has no closing tag, so it is shown as text`,
  unpaired_tag: (found) => `${found} lacks its other half, so it is left out`,
  unclosed_callout: (found) => `${found} has no closing :::, so it ends after one paragraph`,
  unknown_callout: (found) => `${found} is no kind of callout, so only its text is kept`,
  script_as_code: (found) => `${found} is not run, so it is shown as code`,
  undefined_footnote: (found) => `${found} has no note, so it is left out`,
  unused_footnote: (found) => `the text does not refer to this ${found}, so it is left out`,
  unsafe_link: (found) =>
    `"${found}" is no web, mail or phone address, so only the link's text is kept`,
  changed_id: (found) => `the id "${found}" is taken or cannot be used, so it is changed`,
} satisfies Record<string, (found: string) => string>;

export type WarningCode = keyof typeof WARNINGS;

/** One text on its way to HTML, with all that is found in it meanwhile. */
export class Rendering {
  readonly place: Place;
  readonly resolve: (href: string) => string;
  readonly mistakes: Mistake[] = [];
  readonly warnings: Mistake[] = [];
  readonly references: Reference[] = [];
  /** Plain Markdown gives well-formed, safe markup by itself, and is spared the sanitiser. */
  needsSanitising = false;
  readonly #source: string;
  readonly #firstLine: number;
  readonly #lines: Map<AnyToken, number>;
  readonly #isPlain: boolean;
  #checked: Set<string> | undefined;

  constructor(source: string, tokens: readonly AnyToken[], place: Place, options: MarkdownOptions) {
    this.place = place;
    this.resolve = options.resolve ?? ((href) => href);
    this.#source = source;
    this.#firstLine = options.firstLine ?? 1;
    this.#lines = findLines(source, tokens);
    this.#isPlain = !/[<{]|\[\^|:::|!!!|\?\?\?|\[!|\]\([^)\n]*\s/.test(source);
  }

  findLine(token: AnyToken): number {
    return this.#firstLine - 1 + (this.#lines.get(token) ?? 1);
  }

  /** Gives an empty text, for what is left out. */
  warn(token: AnyToken, code: WarningCode, written = token.raw): "" {
    const words = unmark(written).trim().replace(/\s+/g, " ");
    const found = words.length > 80 ? `${words.slice(0, 79).toWellFormed()}…` : words;
    this.warnings.push({ code, message: WARNINGS[code](found), found, line: this.findLine(token) });
    return "";
  }

  /** Whether a fault in this token's address is only a warning. */
  isOptional(token: AnyToken): boolean {
    if (token.type !== "link" && token.type !== "image") return true;
    if (this.#isPlain) return false;
    this.#checked ??= listCheckedAddresses(this.#source);
    return !this.#checked.has(token.href);
  }
}
