import { useId, type ReactNode } from "react";
import { Select } from "../../components/inputs.tsx";
import type { Option } from "../../text/labels.ts";
import { useLibrary } from "../files/queries.ts";
import { toText, type ControlProps } from "./control.ts";
import { Group } from "./group.tsx";

/** In characters: more than this does not fit side by side on a phone. */
const ROW_LENGTH = 32;

/** A few short options stand side by side, and more go into a menu. */
export function Choice({ field, value, onChange, labelled }: ControlProps): ReactNode {
  const name = useId();
  const isClearable = !field.isRequired && field.fallback === undefined;
  const none: Option[] = isClearable ? [["", field.options?.[""] ?? "Automatic"]] : [];
  const options = [...none, ...field.choices];
  const chosen = toText(value ?? field.fallback);
  const choose = (next: string): void => onChange((next !== field.fallback && next) || undefined);
  if (options.length > 4 || options.map(([, label]) => label).join("").length > ROW_LENGTH)
    return <Select {...labelled} value={chosen} options={options} onChange={choose} />;
  return (
    <Group {...labelled}>
      <div className="choice-row">
        {options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === chosen}
              onChange={() => choose(option)}
            />
            {label}
          </label>
        ))}
      </div>
    </Group>
  );
}

/** A list of an enum's values. One that is ticked goes to its end. */
export function Choices({ field, value, onChange, labelled }: ControlProps): ReactNode {
  const chosen: unknown[] = Array.isArray(value) ? value : [];
  function toggle(option: string, isOn: boolean): void {
    const next = isOn ? [...chosen, option] : chosen.filter((one) => one !== option);
    onChange(next.length > 0 || field.isRequired ? next : undefined);
  }
  return (
    <Group {...labelled}>
      <div className="tick-list">
        {field.entry?.choices.map(([option, label]) => (
          <label key={option}>
            <input
              type="checkbox"
              checked={chosen.includes(option)}
              onChange={(event) => toggle(option, event.target.checked)}
            />
            {label}
          </label>
        ))}
      </div>
    </Group>
  );
}

export function ChartChoice({ field, labelled, ...props }: ControlProps): ReactNode {
  const charts = useLibrary().data?.charts;
  const choices = charts?.map(({ id, title }): Option => [id, title]) ?? [];
  const hint =
    charts?.length === 0 ? "This site has no research, and so no charts." : labelled.hint;
  return <Choice {...props} field={{ ...field, choices }} labelled={{ ...labelled, hint }} />;
}
