import { useState, type ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { Select, type Labelled } from "../components/inputs.tsx";
import { listAt } from "../documents/json.ts";
import { COUNTRY_OPTIONS, countryName, toCountryOptions } from "../text/labels.ts";
import type { FieldProps } from "./fields.tsx";
import { useField } from "./form-context.tsx";

interface CountryPickerProps extends Labelled {
  countries: string[];
  onChange: (countries: string[]) => void;
}

/** Adding takes a button, since the arrow keys change a closed list's value at every step. */
export function CountryPicker({ countries, onChange, ...field }: CountryPickerProps): ReactNode {
  const [picked, setPicked] = useState("");
  function add(): void {
    if (picked) onChange([...countries, picked]);
    setPicked("");
  }
  return (
    <div className="stack tight wide">
      <div className="inline">
        <Select
          {...field}
          value={picked}
          options={[
            ["", "Choose a country…"],
            ...COUNTRY_OPTIONS.filter(([code]) => !countries.includes(code)),
          ]}
          validity={picked && `Press “Add” to add ${countryName(picked)}.`}
          onChange={setPicked}
        />
        <Button quiet onClick={add}>
          Add
        </Button>
      </div>
      <div className="actions tags">
        {toCountryOptions(countries).map(([code, name]) => (
          <button
            key={code}
            type="button"
            className="cross"
            aria-label={`Remove ${name}`}
            onClick={() => onChange(countries.filter((other) => other !== code))}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

/** With no country left, the field is taken out, which means every country. */
export function CountriesField(props: FieldProps): ReactNode {
  const { value, set, ...field } = useField(props);
  const change = (countries: string[]): void => set(countries.length > 0 ? countries : undefined);
  return <CountryPicker {...field} countries={listAt(value, []).map(String)} onChange={change} />;
}
