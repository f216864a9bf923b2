import { useState, type ReactNode } from "react";
import { InputError } from "#domain/operator/input-error.ts";
import { inUnits, inHundredths } from "#domain/operator/money.ts";
import { fillPlaceholders } from "#domain/text/placeholders.ts";
import { storedTime } from "#domain/operator/zoned-time.ts";
import { messageOf } from "../answers.ts";
import { Input, Select, Switch, type InputProps, type Labelled } from "../parts/inputs.tsx";
import { TimeInput } from "../parts/times.tsx";
import { timeZone, useStatus } from "../session.ts";
import type { Option } from "../wording.ts";
import { listAt, textAt } from "./json.ts";
import { useBinding, type Place } from "./scope.tsx";
import { parseTimestamp } from "#domain/text/dates.ts";

export type FieldProps = Labelled & { at: Place };
type TextProps = FieldProps & Pick<InputProps, "placeholder" | "inputMode" | "list">;

interface ParsedProps extends TextProps {
  /** Throws for a text that it cannot use. An empty text clears the field and is never parsed. */
  parse: (text: string) => unknown;
  format?: (value: unknown) => string;
}

/** Shows what was typed for as long as the document holds what that gave. */
export function ParsedField({ at, parse, format, ...input }: ParsedProps): ReactNode {
  const { value, set, id, error } = useBinding(at);
  const [last, setLast] = useState<{ text: string; value: unknown; refusal?: string }>();
  const typed = last?.value === value ? last : undefined;
  function take(text: string): void {
    try {
      const parsed = text.trim() ? parse(text) : undefined;
      setLast({ text, value: parsed });
      set(parsed);
    } catch (refusal) {
      setLast({ text, value, refusal: messageOf(refusal) });
      // The form counts as edited all the same.
      set(value);
    }
  }
  const shown = typed?.text ?? format?.(value) ?? textAt(value, []);
  return (
    <Input {...input} {...{ id, error }} value={shown} refusal={typed?.refusal} onChange={take} />
  );
}

export function TextField({ hint, ...props }: TextProps): ReactNode {
  const text = textAt(useBinding(props.at).value, []);
  const filled = fillPlaceholders(text, useStatus().placeholders);
  const note = filled === text ? hint : `Stands for ${filled}`;
  return <ParsedField {...props} hint={note} parse={(typed) => typed.trim()} />;
}

function numberIn(text: string): number {
  const plain = text.trim().replace(/ ?%$/, "");
  if (!/^\d+(\.\d*|,\d{0,2})?$/.test(plain)) throw new InputError("Expected a number such as 30.");
  return Number(plain.replace(",", "."));
}

export function NumberField(props: TextProps): ReactNode {
  return <ParsedField {...props} inputMode="decimal" parse={numberIn} />;
}

export function MoneyField(props: TextProps): ReactNode {
  const format = (value: unknown): string =>
    typeof value === "number" ? inUnits(value) : textAt(value, []);
  return <ParsedField {...props} inputMode="decimal" parse={inHundredths} format={format} />;
}

/** A short list, typed with commas. */
export function WordsField({
  isUpperCase,
  ...props
}: TextProps & { isUpperCase?: boolean }): ReactNode {
  return (
    <ParsedField
      hint="Separate them with commas."
      {...props}
      parse={(text) => (isUpperCase ? text.toUpperCase() : text).split(/[\s,;]+/).filter(Boolean)}
      format={(value) => listAt(value, []).join(", ")}
    />
  );
}

/** The empty option clears the field. `fallback` is what the site assumes without it. */
export function ChoiceField(
  props: FieldProps & { options: readonly Option[]; fallback?: string; isNumber?: boolean },
): ReactNode {
  const { at, fallback = "", isNumber, ...select } = props;
  const { value, set, id, error } = useBinding(at);
  return (
    <Select
      {...select}
      {...{ id, error }}
      value={textAt(value, []) || fallback}
      onChange={(chosen) => set(isNumber ? Number(chosen) : chosen || undefined)}
    />
  );
}

export function SwitchField({
  at,
  fallback,
  ...field
}: FieldProps & { fallback?: boolean }): ReactNode {
  const { value, set, id, error } = useBinding(at);
  return (
    <Switch {...field} {...{ id, error }} isOn={(value ?? fallback) === true} onChange={set} />
  );
}

export function TimeField({ at, ...field }: FieldProps): ReactNode {
  const { value, set, id, error } = useBinding(at);
  const time = parseTimestamp(textAt(value, []));
  return (
    <TimeInput
      {...field}
      {...{ id, error }}
      time={Number.isNaN(time) ? undefined : time}
      onChange={(next) => set(next === undefined ? next : storedTime(next, timeZone.get()))}
    />
  );
}

export function ColourField(props: FieldProps): ReactNode {
  const colour = fillPlaceholders(textAt(useBinding(props.at).value, []), useStatus().placeholders);
  return (
    <div className="colour">
      <TextField {...props} />
      <span className="swatch" style={{ backgroundColor: colour }} />
    </div>
  );
}
