import type { ReactNode } from "react";
import { FormFrame } from "./form-frame.tsx";
import type { FormProps } from "./form-props.ts";
import { SchemaForm } from "./schema-form.tsx";
import { SCHEMAS } from "./places.ts";
import { useYamlForm } from "./use-yaml-form.ts";

const SCHEMA = SCHEMAS.catalogue;

export function CatalogueForm({ text, onChange, problems }: FormProps): ReactNode {
  const form = useYamlForm(SCHEMA, text, onChange);
  const unplaced = problems.filter(({ path }) => path.length === 0);
  return (
    <FormFrame form={form} problems={unplaced} heading={<h2>Product facts</h2>}>
      <SchemaForm schema={SCHEMA} value={form.value} onChange={form.change} problems={problems} />
    </FormFrame>
  );
}
