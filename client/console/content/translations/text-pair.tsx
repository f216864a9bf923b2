import { useId, type ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { MarkdownInput } from "../fields/markdown-input.tsx";
import { TextInput } from "../fields/text-input.tsx";
import { TextDifference } from "../files/text-difference.tsx";
import type { Language } from "./languages.ts";

export interface TextPairProps {
  id: string;
  label: string;
  language: Language;
  english: string;
  /** What the English said when this was translated, if it has changed since. */
  was?: string | undefined;
  value: string;
  /** Such as "Missing". */
  flag?: string | false;
  error?: string | undefined;
  /** Its kind of field in the page's schema. */
  control?: string | undefined;
  limit?: number;
  onChange: (text: string) => void;
  onConfirm?: (() => void) | undefined;
}

/** An English text beside the field for its translation. */
export function TextPair(props: TextPairProps): ReactNode {
  const { id, label, language, english, was, value, flag, error, onChange, onConfirm } = props;
  const sourceId = useId();
  const { control, limit = Infinity } = props;
  const Control = control === "line" || control === "markdown" ? MarkdownInput : TextInput;
  function confirm(): void {
    onConfirm?.();
    // The button is about to go, and the focus would go with it.
    document.getElementById(id)?.focus();
  }
  return (
    <div className="text-pair">
      <div className="actions">
        <strong aria-hidden="true">{label}</strong>
        {was === undefined ? (
          flag && <span className="badge ended">{flag}</span>
        ) : (
          <span className="badge warning">The English has changed</span>
        )}
      </div>
      <div id={sourceId} className="english">
        {was === undefined ? (
          <p>{english}</p>
        ) : (
          <TextDifference before={was} after={english} labels={["Was", "Now"]} />
        )}
      </div>
      <div className="stack tight">
        <div>
          <Control
            {...{ id, label, value, error, limit, onChange }}
            isLabelHidden
            hasParagraphs={control === "markdown"}
            lang={language.code}
            dir={value === english ? "ltr" : language.direction}
            aria-details={sourceId}
            starter={flag ? english : ""}
          />
        </div>
        {was !== undefined && onConfirm && (
          <Button quiet small aria-label={`Still right: ${label}`} onClick={confirm}>
            Still right
          </Button>
        )}
      </div>
    </div>
  );
}

export function PairHeadings({ left, right }: Record<"left" | "right", string>): ReactNode {
  return (
    <p className="pair-headings eyebrow" aria-hidden="true">
      <span>{left}</span>
      <span>{right}</span>
    </p>
  );
}
