import { use, useState, type KeyboardEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type { Path } from "#domain/problems.ts";
import { listAt, textAt, valueAt, withValue } from "../../documents/json.ts";
import { controlId } from "../../forms/form-context.tsx";
import { usePlanValues } from "../../placeholders/use-placeholders.ts";
import { capitalise } from "../../text/labels.ts";
import { useLibrary } from "../files/queries.ts";
import { EntryList } from "./entry-list.tsx";
import { revealFirstInput } from "./focus.ts";
import { ProblemCount } from "./fold.tsx";
import { FormContext, listErrors, type FieldProps, type FormState } from "./form-state.ts";
import { Group } from "./group.tsx";
import { Icon } from "./icon.tsx";
import { isGroup } from "./schema.ts";
import { startValue } from "./starters.ts";
import { summarise, toPlainText } from "./summary.ts";
import { AddButton } from "./tool.tsx";

interface ListFieldProps extends FieldProps {
  /** Renders an entry's fields, or its one control under the name that is given. */
  children: (entry: FieldProps, name: string) => ReactNode;
}

export function ListField({ field, path, children }: ListFieldProps): ReactNode {
  const [form, library, id] = [use(FormContext), useLibrary().data, controlId(path)];
  const { entry = field, noun = "entry" } = field;
  const written = valueAt(form.value, path);
  // Some lists may be written as their only entry.
  const isLone = typeof written === "string";
  const entries = isLone ? [written] : listAt(written, []);
  const inner: FormState = {
    ...form,
    value: withValue(form.value, path, entries),
    onChange: (_, value) => form.onChange(path, [value]),
  };
  const planValues = usePlanValues(JSON.stringify(entries));
  const isFolded = isGroup(entry);
  const names = entries.map((one, at) => {
    const words = isFolded ? (form.nameEntry?.(one) ?? summarise(entry, one)) : "";
    return (
      toPlainText(words, { ...library?.placeholders, ...planValues }) ||
      `${capitalise(noun)} ${at + 1}`
    );
  });

  function insert(at: number): void {
    flushSync(() => form.onChange(path, entries.toSpliced(at, 0, startValue(entry, library))));
    const added = document.getElementById(id)?.querySelector(".entries")?.children[at];
    flushSync(() =>
      added?.querySelector<HTMLElement>(":scope > * > :not([open]) > summary")?.click(),
    );
    revealFirstInput(added);
  }
  function renderEntry(at: number): ReactNode {
    const place = [...path, at];
    const fields = children({ field: entry, path: place }, names[at] ?? "");
    // Enter starts the next bullet point, as it would in a word processor.
    const addNext = ({ key, target, nativeEvent }: KeyboardEvent): void => {
      const isLine =
        target instanceof Element && target.matches(".text-input:not(.paragraphs, .code)");
      if (key === "Enter" && isLine && !nativeEvent.isComposing && entries.length < field.max)
        insert(at + 1);
    };
    if (!isFolded) return <div onKeyDown={entry.entry ? undefined : addNext}>{fields}</div>;
    const icon = Object.keys(entry.fields).find((key) => entry.fields[key]?.kind === "icon");
    const [iconName, error] = [
      icon && textAt(entries[at], [icon]),
      listErrors(form.problems, place),
    ];
    return (
      <FoldedEntry
        path={place}
        name={names[at] ?? ""}
        icon={iconName}
        startsOpen={entries.length === 1}
      >
        {error && <p className="field-error">{error}</p>}
        {fields}
      </FoldedEntry>
    );
  }
  return (
    <Group
      id={id}
      label={field.title}
      hint={field.help}
      error={listErrors(form.problems, path, isLone)}
    >
      <FormContext value={isLone ? inner : form}>
        <EntryList
          {...{ entries, names, max: field.max, min: field.isRequired ? field.min : 0 }}
          className={isFolded ? "folded" : "plain"}
          onChange={(next) =>
            form.onChange(path, next.length > 0 || field.isRequired ? next : undefined)
          }
          onInsert={insert}
        >
          {renderEntry}
        </EntryList>
      </FormContext>
      {entries.length < field.max && (
        <AddButton onClick={() => insert(entries.length)}>
          Add {/^[aeiou]/.test(noun) ? "an" : "a"} {noun}
        </AddButton>
      )}
    </Group>
  );
}

interface FoldedEntryProps {
  path: Path;
  name: string;
  icon: string | undefined;
  startsOpen: boolean;
  children: ReactNode;
}

/** Its fields are rendered once they are opened or have a problem, since fifty entries would slow typing. */
function FoldedEntry({ path, name, icon, startsOpen, children }: FoldedEntryProps): ReactNode {
  const { problems } = use(FormContext);
  const [isOpenAtFirst] = useState(startsOpen);
  const [wasOpened, setOpened] = useState(startsOpen);
  return (
    <details open={isOpenAtFirst} onToggle={() => setOpened(true)}>
      <summary id={controlId(path)} onClick={() => setOpened(true)}>
        {icon && <Icon name={icon} />}
        <span dir="auto">{name}</span>
        <ProblemCount problems={problems} at={[path]} />
      </summary>
      <div className="schema-form">
        {(wasOpened || listErrors(problems, path, true)) && children}
      </div>
    </details>
  );
}
