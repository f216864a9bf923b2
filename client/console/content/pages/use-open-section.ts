import { useEffect, useState } from "react";
import type { FormProps } from "../fields/form-props.ts";
import { useKeys } from "../fields/use-keys.ts";

/**
 * The open section's index, or -1, and a key for its form. It follows the section when a colleague's
 * edit or an Undo moves it, since the next keystroke would otherwise go into another section.
 */
export function useOpenSection(
  sections: readonly unknown[],
  { openSection = -1, onOpenSection }: FormProps,
): [index: number, key: number | undefined] {
  const keys = useKeys(sections);
  const [last, setLast] = useState({ openSection, key: keys[openSection] });
  const key = last.openSection === openSection ? last.key : keys[openSection];
  if (last.openSection !== openSection) setLast({ openSection, key });
  const index = keys.indexOf(key ?? -1);
  useEffect(() => {
    if (index !== openSection) onOpenSection(index < 0 ? undefined : index);
  });
  return [index, key];
}
