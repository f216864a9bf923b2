import { safeDecode } from "./path.ts";

/**
 * A query as its raw `name=value` parts. A redirect must pass the visitor's parameters on byte for
 * byte, and URLSearchParams would encode them afresh, which breaks signed ones such as `_gl`.
 */
export type RawQuery = readonly string[];

export function splitQuery(search: string): RawQuery {
  return search.replace(/^\?/, "").split("&").filter(Boolean);
}

export function joinQuery(query: RawQuery): string {
  return query.length > 0 ? `?${query.join("&")}` : "";
}

function parameterName(part: string): string {
  return decodePart(part.split("=", 1)[0] ?? "");
}

export function parameterValues(query: RawQuery, name: string): string[] {
  return query
    .filter((part) => parameterName(part) === name)
    .map((part) => decodePart(part.replace(/^[^=]*=?/, "")));
}

export function withoutParameters(query: RawQuery, isDropped: (name: string) => boolean): RawQuery {
  return query.filter((part) => !isDropped(parameterName(part)));
}

function decodePart(text: string): string {
  return safeDecode(text.replaceAll("+", " "));
}
