import type { ReactNode } from "react";
import type { Path } from "#domain/problems.ts";
import { ZonePicker } from "../../components/time-zone.tsx";
import { TimeInput } from "../../components/times.tsx";
import { FormContext } from "../../forms/form-context.tsx";
import { Fields } from "../../forms/groups.tsx";
import { ArmField, CountryField, LanguageField } from "../../forms/visitor-fields.tsx";
import type { Viewer } from "./use-preview.ts";

export function ViewerFields(props: {
  viewer: Viewer;
  onChange: (viewer: Viewer) => void;
}): ReactNode {
  const { viewer, onChange } = props;
  const change = ([option = ""]: Path, value: unknown): void =>
    onChange({ ...viewer, [option]: value });
  return (
    <FormContext value={{ json: viewer, change, problems: [], path: [] }}>
      <Fields>
        <CountryField empty="The site’s default" />
        <LanguageField empty="As it is written" />
        <ArmField />
        <TimeInput
          label="Time"
          hint="Empty means the present."
          time={viewer.time}
          onChange={(time) => change(["time"], time)}
        />
        <ZonePicker />
      </Fields>
      {(viewer.language ?? viewer.arm) && (
        <p className="fine">
          A language or an arm may have a page of its own, which does not show your edits.
        </p>
      )}
    </FormContext>
  );
}
