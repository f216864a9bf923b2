import { useId, type ReactNode } from "react";
import type { Labelled } from "../../components/inputs.tsx";

/** Label, hint and problem for several controls together. The focus can be sent to its id. */
export function Group(props: Labelled & { children: ReactNode }): ReactNode {
  const { id, label, hint, error, isLabelHidden, children } = props;
  const notes = useId();
  return (
    <fieldset id={id} className="field-group" tabIndex={-1} aria-describedby={notes}>
      <legend className={isLabelHidden ? "unseen" : undefined}>{label}</legend>
      {children}
      <div id={notes} className="field-notes">
        {error && <p className="field-error">{error}</p>}
        {hint}
      </div>
    </fieldset>
  );
}
