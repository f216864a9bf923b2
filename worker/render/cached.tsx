import type { HTMLAttributes, ReactNode } from "react";
import { render, useRenderContext } from "./context.tsx";

interface CachedProps extends HTMLAttributes<HTMLElement> {
  as: "div" | "head" | "header" | "ul";
  /** The hash of the content shown, and whatever else the children depend on. Without it, nothing is cached. */
  hash: string | undefined;
}

/** An element whose children are rendered once for each context and hash. */
export function Cached({ as: Tag, hash, children, ...attributes }: CachedProps): ReactNode {
  const context = useRenderContext();
  if (hash === undefined) return <Tag {...attributes}>{children}</Tag>;

  const key = `${context.key} ${hash}`;
  let html = context.markup.get(key);
  if (html === undefined) {
    // `toWellFormed` flattens React's chain of small strings, which each page would walk again.
    html = render(context, children).toWellFormed();
    context.markup.set(key, html, key.length + html.length);
  }
  return <Tag {...attributes} dangerouslySetInnerHTML={{ __html: html }} />;
}
