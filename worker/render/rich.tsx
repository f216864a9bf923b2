import type { ReactNode } from "react";
import type { Html, Icon as IconShapes, Picture } from "#domain/content/fields.ts";
import { useRenderContext } from "./context.tsx";

interface RichProps {
  /** A string is shown as plain text. */
  html: Html | string;
  as?: "div" | "p" | "span";
  className?: string;
}

/** Markup that the content compiler made. */
export function Rich({ html, as: Tag = "div", className }: RichProps): ReactNode {
  const { localise } = useRenderContext();
  if (typeof html === "string") return <Tag className={className}>{html}</Tag>;
  return <Tag className={className} dangerouslySetInnerHTML={{ __html: localise(html.html) }} />;
}

export function Icon({ icon }: { icon: IconShapes }): ReactNode {
  return (
    <svg
      className="icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: icon.shapes }}
    />
  );
}

export function Drawing({ picture }: { picture: Picture }): ReactNode {
  const { width, height, description, shapes, html } = picture;
  const { media } = useRenderContext();
  if (html) return <Rich className="drawing photo" html={{ html }} />;
  return (
    <svg
      className="drawing"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      role="img"
      aria-label={description}
      lang="en"
      dangerouslySetInnerHTML={{ __html: shapes.replace(/(?<=<image href=")[^"]+/g, media) }}
    />
  );
}
