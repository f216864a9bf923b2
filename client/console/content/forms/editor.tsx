import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import type { Path } from "#domain/problems.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import { client } from "../../api/client.ts";
import { Loaded } from "../../components/loaded.tsx";
import { listAt, textAt, valueAt } from "../../documents/json.ts";
import { Fold } from "../fields/fold.tsx";
import { FormFrame } from "../fields/form-frame.tsx";
import type { FormProps } from "../fields/form-props.ts";
import { SCHEMAS } from "../fields/places.ts";
import { SchemaForm } from "../fields/schema-form.tsx";
import { useYamlForm } from "../fields/use-yaml-form.ts";
import { useContentList } from "../files/queries.ts";
import { LabelsContext } from "../menus/label-input.tsx";
import { useLabels } from "../menus/labels.ts";
import { readYaml } from "../yaml/edit.ts";
import { CONTROLS } from "./controls.tsx";
import { completeEdit, readLabel } from "./field-edits.ts";
import "./forms.css";

/** The names that leads already have their answers under. */
function usePublishedNames(file: string): string[] {
  const isLive = useContentList().data?.files.some((one) => one.file === file) ?? false;
  const { data } = useQuery({
    queryKey: ["content", "live-form", file],
    queryFn: async () => readYaml((await client.call("file", { file })).live?.text ?? "") ?? {},
    enabled: isLive,
  });
  return listAt(data, ["fields"]).map((field) => textAt(field, ["name"]));
}

export function FormEditor({ file, text, onChange, problems }: FormProps): ReactNode {
  const form = useYamlForm(SCHEMAS.form, text, onChange);
  const [query, published] = [useLabels(), usePublishedNames(file)];
  const [hadDownload] = useState(valueAt(form.value, ["download"]) !== undefined);
  const shared = {
    problems,
    schema: SCHEMAS.form,
    value: form.value,
    controls: CONTROLS,
    onChange: (...edit: [Path, unknown]) =>
      form.change(...completeEdit(form.value, edit, published)),
  };
  function nameField(field: unknown): string {
    const key = textAt(field, ["label", "textKey"]);
    return (key ? query.data?.readKey(key)[SOURCE_LANGUAGE] : readLabel(field)) ?? "";
  }
  return (
    <FormFrame
      form={form}
      problems={problems.filter(({ path }) => path.length === 0)}
      heading={<h2>The form</h2>}
    >
      <Loaded query={query}>
        {(labels) => (
          <LabelsContext value={labels}>
            <SchemaForm {...shared} only={["title", "fields"]} nameEntry={nameField} />
            <div className="folds">
              <Fold
                title="Button and small print"
                problems={problems}
                fields={["button", "smallPrint"]}
              >
                <SchemaForm {...shared} only={["button", "smallPrint"]} />
              </Fold>
              <Fold title="Thanks" problems={problems} fields={["thanks"]}>
                <SchemaForm {...shared} at={["thanks"]} />
              </Fold>
              <Fold
                title="Gated download"
                problems={problems}
                fields={["download"]}
                isOpen={hadDownload}
              >
                <SchemaForm {...shared} only={["download"]} />
              </Fold>
            </div>
          </LabelsContext>
        )}
      </Loaded>
    </FormFrame>
  );
}
