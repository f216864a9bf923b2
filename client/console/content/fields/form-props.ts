import type { FilePreview } from "#domain/operator/content-api.ts";
import type { Problem } from "#domain/problems.ts";

/** What the editor hands the form of a document. The form keeps no copy of the text. */
export interface FormProps {
  file: string;
  text: string;
  onChange: (text: string) => void;
  /** Those of this file. */
  problems: readonly Problem[];
  /** The index of the section that is being edited. A click in the preview sets it too. */
  openSection: number | undefined;
  onOpenSection: (index: number | undefined) => void;
  preview: FilePreview | undefined;
}
