import { joinQuery, splitQuery, withoutParameters } from "#domain/routing/query.ts";

export interface Place {
  url: URL;
  /** The section's id, which a full page load scrolls back to. */
  anchor: string;
}

export function toAddress({ url, anchor }: Place): string {
  return `${url.pathname}${url.search}#${anchor}`;
}

/** The attributes of a link that sets one parameter of the selection, or without a value removes it. */
export function selectionLink({ url, anchor }: Place, name: string, value?: string): object {
  const others = withoutParameters(splitQuery(url.search), (parameter) => parameter === name);
  const query = joinQuery(value ? [...others, `${name}=${value}`] : others);
  return { href: `${url.pathname}${query}#${anchor}`, rel: "nofollow", "data-keep-scroll": name };
}
