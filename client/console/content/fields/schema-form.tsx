import { use, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type * as z from "zod";
import type { Path } from "#domain/problems.ts";
import { Button } from "../../components/button.tsx";
import { Select } from "../../components/inputs.tsx";
import { isObject, textAt, valueAt } from "../../documents/json.ts";
import { controlId } from "../../forms/form-context.tsx";
import type { Option } from "../../text/labels.ts";
import { useLibrary } from "../files/queries.ts";
import { CONTROLS, SourceInput } from "./controls.tsx";
import { revealFirstInput } from "./focus.ts";
import { ProblemCount } from "./fold.tsx";
import { FormContext, listErrors, type FieldProps, type FormState } from "./form-state.ts";
import { Group } from "./group.tsx";
import { ListField } from "./list-field.tsx";
import { chooseVariant, describeSchema, findTrail, isGroup, type FieldSchema } from "./schema.ts";
import { startValue, startVariant } from "./starters.ts";
import { TableField } from "./table-field.tsx";
import { AddButton } from "./tool.tsx";
import "./fields.css";

interface SchemaFormProps extends FormState {
  schema: z.ZodType;
  /** The part of the document to show. By default it is all. */
  at?: Path;
  /** Shows only these of its fields. */
  only?: readonly string[];
}

/** The form for any labelled schema. A control's id is `controlId` of its path. */
export function SchemaForm({ schema, at = [], only, ...form }: SchemaFormProps): ReactNode {
  const root = describeSchema(schema);
  const field = findTrail(root, form.value, at).at(-1) ?? root;
  return (
    <FormContext value={form}>
      <div className="schema-form">
        {field.kind === "list" ? (
          <Field field={field} path={at} />
        ) : (
          <Fields field={field} path={at} only={only} />
        )}
      </div>
    </FormContext>
  );
}

/** These show a value even when the document has none, so they are not marked as optional. */
const ALWAYS_SET = ["switch", "choice", "choices", "campaign"];

const isFilled = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : Boolean(value);

/** A group's fields. The rare ones are folded away below the others. */
function Fields({
  field,
  path,
  only,
}: FieldProps & { only?: readonly string[] | undefined }): ReactNode {
  const form = use(FormContext);
  const value = valueAt(form.value, path);
  const all = Object.entries(field.fields);
  const shown = all.filter(
    ([key, { unless }]) =>
      (only?.includes(key) ?? true) &&
      !all.some(([, other]) => other.headings === key) &&
      !(unless && isFilled(valueAt(value, [unless])) && !isFilled(valueAt(value, [key]))),
  );
  const rare = shown.filter(([, { isRare }]) => isRare && !only);
  const render = ([key, inner]: [string, FieldSchema]): ReactNode => (
    <Field key={key} field={inner} path={[...path, key]} />
  );
  const isRefused = form.problems.some(
    (one) => one.code === "unrecognized_keys" && one.path.join() === path.join(),
  );
  const unknown = Object.keys(isRefused && isObject(value) ? value : {}).filter(
    (key) => key !== "type" && !Object.hasOwn(field.fields, key),
  );
  return (
    <>
      {shown.filter((entry) => !rare.includes(entry)).map(render)}
      {!only &&
        unknown.map((key) => (
          <Button key={key} link onClick={() => form.onChange([...path, key], undefined)}>
            Remove the unknown field “{key}”
          </Button>
        ))}
      {rare.length > 0 && (
        <details className="rare-fields">
          <summary>
            {rare
              .map(([, { title }], at) => (at ? title.toLowerCase() : title))
              .join(rare.length > 2 ? ", " : " and ")}
            <ProblemCount problems={form.problems} at={rare.map(([key]) => [...path, key])} />
          </summary>
          <div className="schema-form">{rare.map(render)}</div>
        </details>
      )}
    </>
  );
}

function Field({ field, path, label }: FieldProps & { label?: string }): ReactNode {
  const form = use(FormContext);
  if (field.kind === "list")
    return (
      <ListField field={field} path={path}>
        {(entry, name) =>
          isGroup(entry.field) ? <GroupFields {...entry} /> : <Field {...entry} label={name} />
        }
      </ListField>
    );
  if (field.kind === "table") return <TableField field={field} path={path} />;
  if (isGroup(field)) return <GroupField field={field} path={path} />;
  const Control = form.controls?.[field.kind] ?? CONTROLS[field.kind] ?? SourceInput;
  return (
    <div
      className="control"
      data-optional={(!field.isRequired && !ALWAYS_SET.includes(field.kind)) || undefined}
    >
      <Control
        labelled={{
          id: controlId(path),
          label: label ?? field.title,
          isLabelHidden: label !== undefined,
          hint: field.help,
          error: listErrors(form.problems, path, true),
        }}
        field={field}
        value={valueAt(form.value, path) ?? undefined}
        // A required field that is cleared stays, or a list's entry would vanish under the caret.
        onChange={(value, within = []) =>
          form.onChange(
            [...path, ...within],
            value ?? (field.isRequired && within.length === 0 ? "" : undefined),
          )
        }
      />
    </div>
  );
}

function GroupField({ field, path }: FieldProps): ReactNode {
  const [form, library, id] = [use(FormContext), useLibrary().data, controlId(path)];
  const isThere = field.isRequired || isObject(valueAt(form.value, path));
  function set(value: unknown): void {
    flushSync(() => form.onChange(path, value));
    const group = document.getElementById(id);
    if (value) revealFirstInput(group);
    else group?.querySelector("button")?.focus();
  }
  return (
    <Group id={id} label={field.title} hint={field.help} error={listErrors(form.problems, path)}>
      {isThere ? (
        <div className="schema-form nested">
          <GroupFields field={field} path={path} />
          {!field.isRequired && (
            <Button link aria-label={`Remove: ${field.title}`} onClick={() => set(undefined)}>
              Remove
            </Button>
          )}
        </div>
      ) : (
        <AddButton
          aria-label={`Add: ${field.title}`}
          onClick={() => set(startValue(field, library))}
        >
          Add
        </AddButton>
      )}
    </Group>
  );
}

/** With a choice of type first, where the group has several. */
function GroupFields({ field, path }: FieldProps): ReactNode {
  const [form, library] = [use(FormContext), useLibrary().data];
  const value = valueAt(form.value, path);
  const variants = Object.entries(field.variants);
  return (
    <>
      {variants.length > 0 && (
        <Select
          id={controlId([...path, "type"])}
          label="Type"
          error={listErrors(form.problems, [...path, "type"])}
          value={textAt(value, ["type"])}
          options={variants.map(([type, { title }]): Option => [type, title])}
          onChange={(type) =>
            form.onChange(path, startVariant(type, chooseVariant(field, { type }), library))
          }
        />
      )}
      <Fields field={chooseVariant(field, value)} path={path} />
    </>
  );
}
