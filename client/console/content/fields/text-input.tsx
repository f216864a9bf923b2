import type { ComponentProps, ReactNode } from "react";
import { fillPlaceholders, listPlaceholders } from "#domain/text/placeholders.ts";
import { Field, type Labelled } from "../../components/inputs.tsx";
import { usePlanValues } from "../../placeholders/use-placeholders.ts";
import { useLibrary } from "../files/queries.ts";
import "./fields.css";

export interface TextInputProps extends Labelled, Omit<ComponentProps<"textarea">, "onChange"> {
  value: string;
  onChange: (text: string) => void;
  /** Without it, Enter does nothing and a pasted line break becomes a space. */
  hasParagraphs?: boolean;
  /** In characters. More can be typed, and is then marked. */
  limit?: number;
  /** Stand-in words, which the first keystroke replaces. */
  starter?: string;
  tools?: ReactNode;
}

/** A text box that grows with its text. */
export function TextInput(props: TextInputProps): ReactNode {
  const { label, hint, error, id, isLabelHidden, isWide, ...rest } = props;
  const { value, onChange, hasParagraphs, limit = Infinity, starter, tools, ...textarea } = rest;
  const placeholders = { ...useLibrary().data?.placeholders, ...usePlanValues(value) };
  const { length } = fillPlaceholders(value, placeholders).trim();
  const meanings = [...new Set(listPlaceholders(value))]
    .filter((name) => Object.hasOwn(placeholders, name))
    .map((name) => `{{${name}}} becomes “${placeholders[name]}”.`);
  const notes = [hint, ...meanings]
    .filter(Boolean)
    .map((note, at) => <span key={at}>{note} </span>);
  if (limit < Infinity) {
    notes.unshift(
      <span key="count" className={length > limit ? "count field-error" : "count"}>
        {length} of {limit}
      </span>,
    );
  }
  // A block of YAML ends in a line break, which is not the editor's to see or to lose.
  const hasEnding = value.endsWith("\n");
  function take(typed: string): void {
    const text = hasParagraphs ? typed : typed.replace(/\s*\n\s*/g, " ");
    onChange(text && (hasEnding || text.includes("\n")) ? `${text}\n` : text);
  }
  return (
    <Field {...{ label, error, id, isLabelHidden, isWide }} hint={notes}>
      {(control) => (
        <>
          <textarea
            dir="auto"
            rows={hasParagraphs ? 6 : Math.ceil((value.length + 1) / 45)}
            className={hasParagraphs ? "text-input paragraphs" : "text-input"}
            {...textarea}
            {...control}
            value={hasEnding ? value.slice(0, -1) : value}
            onChange={(event) => take(event.target.value)}
            onFocus={({ target }) => value === starter && target.select()}
            onKeyDown={(event) => {
              if (event.nativeEvent.isComposing) return;
              if (event.key === "Enter" && !hasParagraphs) event.preventDefault();
              textarea.onKeyDown?.(event);
            }}
          />
          {tools}
        </>
      )}
    </Field>
  );
}
