import { unescapeMarkup } from "#domain/text/escape.ts";
import { asData, asText, plainKey } from "../source/data.ts";
import { readExpression, type Scope } from "./scripts.ts";
import type { Tag } from "./tags.ts";

export interface JsxTag extends Tag {
  /** The attributes that are code, and so have no value here. */
  computed: string[];
  hasExpression: boolean;
}

const NAME = /<(\/?)([A-Za-z][\w.-]*(?=[\s/>])|(?=>))/y;
const ATTRIBUTE =
  /\s*(?:([\w:.@-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>{]+)|(?=(\{))))?|(?=(\{)))/y;
const END = /\s*(\/?)>/y;
const VOID = /^(br|hr|img|input|source|track|wbr|col|meta|link|embed)$/;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/**
 * The JSX or HTML tag at `start`. MDX's own parser would refuse a whole post for one comment or
 * unclosed tag, which its first version allowed and older blogs are full of.
 */
export function readJsxTag(text: string, start: number, scope: Scope): JsxTag | undefined {
  const [opening, closes, name = ""] = matchAt(NAME, text, start) ?? [];
  if (!opening) return undefined;
  const tag = {
    name,
    start,
    named: new Map<string, string>(),
    listed: [],
    computed: [] as string[],
    hasExpression: false,
  };
  for (let at = start + opening.length; ;) {
    const [ending, isSingle] = matchAt(END, text, at) ?? [];
    const kind = closes ? "close" : isSingle || VOID.test(name) ? "single" : "open";
    if (ending) return { ...tag, end: at + ending.length, kind };
    const [whole, key = "...", double, single, bare, brace, spread] =
      matchAt(ATTRIBUTE, text, at) ?? [];
    if (whole === undefined) return undefined;
    at += whole.length;
    if (!brace && !spread) {
      tag.named.set(plainKey(key), unescapeMarkup(double ?? single ?? bare ?? ""));
      continue;
    }
    const expression = readExpression(text, at, scope);
    if (!expression) return undefined;
    // A picture for each colour scheme is given as { light, dark }.
    const { light = expression.value } = asData(expression.value);
    const value = typeof light === "string" ? light : asText(light);
    if (value) tag.named.set(plainKey(key), value);
    else tag.computed.push(key);
    [at, tag.hasExpression] = [expression.end, true];
  }
}
