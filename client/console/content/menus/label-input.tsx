import { createContext, use, useState, type ReactNode } from "react";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { Button } from "../../components/button.tsx";
import { isObject } from "../../documents/json.ts";
import { formatCount } from "../../text/format.ts";
import type { ControlProps } from "../fields/control.ts";
import { TextInput } from "../fields/text-input.tsx";
import type { Labels } from "./labels.ts";
import "./label-input.css";

export const LabelsContext = createContext<Labels>({ languages: [], read: () => ({}) });

/**
 * A link's name in each language. Other places may share a key's texts, so an edit leaves those
 * alone and gives this link texts of its own.
 */
export function LabelInput({ field, value, onChange, labelled }: ControlProps): ReactNode {
  const { languages, read } = use(LabelsContext);
  const [first] = useState(value);
  const [isOpen, setOpen] = useState(false);
  const [texts, before] = [read(value), read(first)];

  function take(code: string, text: string): void {
    const next = { [SOURCE_LANGUAGE]: "", ...texts, [code]: text };
    const isAsBefore =
      typeof first === "string" && JSON.stringify(read(next)) === JSON.stringify(before);
    if (isAsBefore) onChange(first);
    else if (isObject(value)) onChange(code === SOURCE_LANGUAGE ? text : text || undefined, [code]);
    else onChange({ [SOURCE_LANGUAGE]: "", ...read(next) });
  }
  const english = texts[SOURCE_LANGUAGE] ?? "";
  const others = languages.filter(({ code, active }) => active || before[code] || texts[code]);
  const outdated = others.filter(
    ({ code }) =>
      english !== before[SOURCE_LANGUAGE] && texts[code] && texts[code] === before[code],
  );
  function clearOutdated(): void {
    const isKept = ([code]: [string, string]): boolean =>
      !outdated.some((one) => one.code === code);
    onChange({
      [SOURCE_LANGUAGE]: "",
      ...Object.fromEntries(Object.entries(texts).filter(isKept)),
    });
    document.getElementById(labelled.id)?.focus();
  }
  return (
    <div className="stack tight">
      <TextInput
        {...labelled}
        value={english}
        starter={read(field.example)[SOURCE_LANGUAGE] ?? ""}
        onChange={(text) => take(SOURCE_LANGUAGE, text)}
      />
      {outdated.length > 0 && (
        <p className="field-notes">
          The earlier name still stands in {formatCount(outdated.length, "translation")}.{" "}
          <Button link onClick={clearOutdated}>
            Show the English name instead
          </Button>
        </p>
      )}
      {others.length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>Translations</summary>
          <div className="label-translations">
            {/* Fifty links in twenty languages would slow each keystroke if all were rendered. */}
            {isOpen &&
              others.map(({ code, title }) => (
                <TextInput
                  key={code}
                  label={title}
                  lang={code}
                  placeholder={english}
                  value={texts[code] ?? ""}
                  onChange={(text) => take(code, text)}
                />
              ))}
          </div>
        </details>
      )}
    </div>
  );
}
