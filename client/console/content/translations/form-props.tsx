import type { ReactNode } from "react";
import type { FormProps } from "../fields/form-props.ts";
import type { Language } from "./languages.ts";
import type { Originals } from "./queries.ts";

export type TranslationProps = FormProps & { language: Language; originals: Originals };

export function UnreadableNotice(): ReactNode {
  return (
    <p className="notice warning">
      The file has a mistake that keeps the form from reading it. Choose Source above to mend it.
    </p>
  );
}
