import type { ReactNode } from "react";

/** A few ways to look at one thing, of which one is chosen. */
export function Segmented<Option extends string>(props: {
  label: string;
  options: readonly Option[];
  value: Option;
  onChange: (option: Option) => void;
}): ReactNode {
  const { label, options, value, onChange } = props;
  return (
    <div className="segmented" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {option}
        </button>
      ))}
    </div>
  );
}
