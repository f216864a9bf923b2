import type { ReactNode } from "react";
import { WHITE } from "#domain/colors/contrast.ts";
import { parseColor } from "#domain/colors/parse.ts";

interface ColourPickerProps {
  label: string;
  /** The colour in force, written in any way. */
  colour: string;
  onPick: (hex: string) => void;
  /** The text field, for a colour that is typed or pasted. */
  children: ReactNode;
}

/** A field with a swatch that opens the browser's colour picker. */
export function ColourPicker({ label, colour, onPick, children }: ColourPickerProps): ReactNode {
  return (
    <div className="colour">
      {children}
      <input
        type="color"
        className="swatch"
        aria-label={`Pick a colour: ${label}`}
        value={parseColor(colour)?.hex ?? WHITE}
        onChange={({ target }) => onPick(target.value)}
      />
    </div>
  );
}
