import { use, type ReactNode } from "react";
import { listAt, valueAt, withValue } from "../../documents/json.ts";
import { controlId } from "../../forms/form-context.tsx";
import { FormContext, listErrors, type FieldProps } from "./form-state.ts";
import { Group } from "./group.tsx";
import { TableEditor } from "./table-editor.tsx";

/** The rows together with their headings, which are a neighbouring field. */
export function TableField({ field, path }: FieldProps): ReactNode {
  const { value, onChange, problems } = use(FormContext);
  const [parent, headings] = [path.slice(0, -1), field.headings ?? "columns"];
  const headPath = [...parent, headings];
  const rows = listAt(value, path).map((row) => listAt(row, []));
  const errors = [headPath, path, ...rows.map((_, at) => [...path, at])].flatMap(
    (one) => listErrors(problems, one) ?? [],
  );
  return (
    <Group
      id={controlId(path)}
      label="Table"
      hint="A cell holds a text, a yes or a no. You can paste cells from a spreadsheet."
      error={errors.join(" ")}
    >
      <TableEditor
        table={{ columns: listAt(value, headPath), rows }}
        locate={(row, column) => (row < 0 ? [...headPath, column] : [...path, row, column])}
        describeCell={(cell) => ({ id: controlId(cell), error: listErrors(problems, cell) })}
        onChangeCell={onChange}
        onChange={(table) => {
          const withHeadings = withValue(valueAt(value, parent), [headings], table.columns);
          onChange(parent, withValue(withHeadings, path.slice(-1), table.rows));
        }}
      />
    </Group>
  );
}
