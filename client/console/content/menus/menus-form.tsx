import type { ReactNode } from "react";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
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

const SCHEMA = SCHEMAS.menus;
const CONTROLS = { label: LabelInput };

const PARTS = {
  Header: ["header", "signIn", "getStarted"],
  Footer: ["footer", "legal"],
  "Links in buttons and notices": ["links"],
};

export function MenusForm({ text, onChange, problems }: FormProps): ReactNode {
  const form = useYamlForm(SCHEMA, text, onChange);
  const query = useLabels();
  const shown = Object.values(PARTS).flat();
  const unplaced = problems.filter(({ path }) => !shown.includes(String(path[0])));
  return (
    <FormFrame form={form} problems={unplaced} heading={<h2>Links on every page</h2>}>
      <Loaded query={query}>
        {(labels) => (
          <LabelsContext value={labels}>
            <div className="folds">
              {Object.entries(PARTS).map(([title, fields], at) => (
                <Fold key={title} {...{ title, problems, fields }} isOpen={at === 0}>
                  <SchemaForm
                    schema={SCHEMA}
                    value={form.value}
                    onChange={form.change}
                    problems={problems}
                    only={fields}
                    controls={CONTROLS}
                    nameEntry={(entry) =>
                      labels.read(valueAt(entry, ["label"]))[SOURCE_LANGUAGE] ?? ""
                    }
                  />
                </Fold>
              ))}
            </div>
          </LabelsContext>
        )}
      </Loaded>
    </FormFrame>
  );
}
