import bold from "lucide-static/icons/bold.svg";
import check from "lucide-static/icons/check.svg";
import back from "lucide-static/icons/chevron-left.svg";
import grip from "lucide-static/icons/grip-vertical.svg";
import heading from "lucide-static/icons/heading.svg";
import italic from "lucide-static/icons/italic.svg";
import link from "lucide-static/icons/link.svg";
import list from "lucide-static/icons/list.svg";
import minus from "lucide-static/icons/minus.svg";
import plus from "lucide-static/icons/plus.svg";
import redo from "lucide-static/icons/redo-2.svg";
import text from "lucide-static/icons/type.svg";
import undo from "lucide-static/icons/undo-2.svg";
import type { ComponentProps, ReactNode } from "react";

const GLYPHS = {
  back,
  bold,
  check,
  grip,
  heading,
  italic,
  link,
  list,
  minus,
  plus,
  redo,
  text,
  undo,
};
export type GlyphName = keyof typeof GLYPHS;

function Glyph({ name }: { name: GlyphName }): ReactNode {
  return <span className="tool-glyph" style={{ maskImage: `url("${GLYPHS[name]}")` }} />;
}

/** A button that shows only a glyph. */
export function Tool(
  props: ComponentProps<"button"> & { glyph: GlyphName; label: string },
): ReactNode {
  const { glyph, label, className = "", ...button } = props;
  return (
    <button
      type="button"
      className={`tool ${className}`}
      aria-label={label}
      title={label}
      {...button}
    >
      <Glyph name={glyph} />
    </button>
  );
}

export function AddButton({ children, ...button }: ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className="add-button" {...button}>
      <Glyph name="plus" />
      {children}
    </button>
  );
}
