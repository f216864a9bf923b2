import type { ReactNode } from "react";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import type { Problem } from "#domain/problems.ts";
import { DEFAULT_LINKS } from "#domain/released-defaults.ts";
import { Loaded } from "../../components/loaded.tsx";
import { valueAt } from "../../documents/json.ts";
import { Fold } from "../fields/fold.tsx";
import { FormFrame } from "../fields/form-frame.tsx";
import type { FormProps } from "../fields/form-props.ts";
import { SchemaForm } from "../fields/schema-form.tsx";
import { SCHEMAS } from "../fields/places.ts";
import { useYamlForm } from "../fields/use-yaml-form.ts";
import { LabelInput, LabelsContext } from "./label-input.tsx";
import { useLabels } from "./labels.ts";

const CONTROLS = { label: LabelInput };

const MENUS = {
  Header: ["header", "signIn", "getStarted"],
  Footer: ["footer", "legal"],
};
// The report's file is guarded by its address, so a change to that would make the file public.
const LINKS = Object.keys(DEFAULT_LINKS).filter((name) => name !== "reportFile");

const isPlaced = ({ path: [key, name] }: Problem): boolean =>
  key === "links"
    ? LINKS.includes(String(name))
    : Object.values(MENUS).flat().includes(String(key));

export function MenusForm({ text, onChange, problems }: FormProps): ReactNode {
  const form = useYamlForm(SCHEMAS.menus, text, onChange);
  const query = useLabels();
  const shared = { schema: SCHEMAS.menus, value: form.value, onChange: form.change, problems };
  return (
    <FormFrame
      form={form}
      problems={problems.filter((one) => !isPlaced(one))}
      heading={<h2>Links on every page</h2>}
    >
      <Loaded query={query}>
        {(labels) => (
          <LabelsContext value={labels}>
            <div className="folds">
              {Object.entries(MENUS).map(([title, fields], at) => (
                <Fold key={title} {...{ title, problems, fields }} isOpen={at === 0}>
                  <SchemaForm
                    {...shared}
                    only={fields}
                    controls={CONTROLS}
                    nameEntry={(entry) =>
                      labels.read(valueAt(entry, ["label"]))[SOURCE_LANGUAGE] ?? ""
                    }
                  />
                </Fold>
              ))}
              <Fold title="Links in buttons and notices" problems={problems} fields={["links"]}>
                <SchemaForm {...shared} at={["links"]} only={LINKS} />
              </Fold>
            </div>
          </LabelsContext>
        )}
      </Loaded>
    </FormFrame>
  );
}
