import { useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type { Problem } from "#domain/problems.ts";
import { TwoLines } from "../../components/layout.tsx";
import { listAt, textAt, withValue } from "../../documents/json.ts";
import { controlId } from "../../forms/form-context.tsx";
import { usePlanValues } from "../../placeholders/use-placeholders.ts";
import { EntryList } from "../fields/entry-list.tsx";
import { revealField } from "../fields/focus.ts";
import { Fold, ProblemCount } from "../fields/fold.tsx";
import { FormFrame } from "../fields/form-frame.tsx";
import type { FormProps } from "../fields/form-props.ts";
import { Group } from "../fields/group.tsx";
import { AnchorsContext } from "../fields/link-input.tsx";
import { SchemaForm } from "../fields/schema-form.tsx";
import { describeSchema } from "../fields/schema.ts";
import { SharingPreview } from "../fields/sharing-preview.tsx";
import { hasStartText } from "../fields/starters.ts";
import { summarise, toPlainText } from "../fields/summary.ts";
import { AddButton, Tool } from "../fields/tool.tsx";
import { useYamlForm } from "../fields/use-yaml-form.ts";
import { useLibrary } from "../files/queries.ts";
import { Gallery, SectionIcon } from "./gallery.tsx";
import { findType, PAGE_SCHEMA } from "./starters.ts";
import { useOpenSection } from "./use-open-section.ts";
import "./page-form.css";

const SHARING = ["title", "description", "image"];
// The address is changed by renaming the page, which leaves a redirect.
const SETTINGS = Object.keys(describeSchema(PAGE_SCHEMA).fields).filter(
  (key) => ![...SHARING, "sections", "path"].includes(key),
);

/** A page's sections and settings, or in their place the fields of the section that is open. */
export function PageForm(props: FormProps): ReactNode {
  const { text, onChange, problems, onOpenSection, preview } = props;
  const form = useYamlForm(PAGE_SCHEMA, text, onChange);
  const placeholders = { ...useLibrary().data?.placeholders, ...usePlanValues(text) };
  const [addingAt, setAddingAt] = useState<number>();
  const sections = listAt(form.value, ["sections"]);
  const [openSection, openKey] = useOpenSection(sections, props);
  const anchors = sections.map((section) => textAt(section, ["id"])).join(" ");
  const fields = { schema: PAGE_SCHEMA, value: form.value, onChange: form.change, problems };

  function open(index: number): void {
    flushSync(() => onOpenSection(index));
    revealField(["sections", index]);
  }
  function close(): void {
    flushSync(() => onOpenSection(undefined));
    revealField(["sections", openSection]);
  }
  function add(section: object, index: number): void {
    flushSync(() => {
      setAddingAt(undefined);
      form.change(["sections"], sections.toSpliced(index, 0, section));
    });
    open(index);
  }

  if (openSection >= 0) {
    const [at, type] = [["sections", openSection], findType(sections[openSection])];
    const isUnplaced = ({ path }: Problem): boolean =>
      path[0] === "sections" &&
      (path.length === 1 || (path[1] === openSection && (path.length === 2 || !type)));
    const heading = (
      <>
        <Tool glyph="back" label="Back to all sections" onClick={close} />
        <h2 id={controlId(at)} tabIndex={-1}>
          <TwoLines
            first={type?.title ?? "Unknown section"}
            second={`Section ${openSection + 1} of ${sections.length}`}
          />
        </h2>
      </>
    );
    return (
      <FormFrame form={form} problems={problems.filter(isUnplaced)} heading={heading}>
        <AnchorsContext value={anchors}>
          {type && <SchemaForm key={openKey} {...fields} at={at} />}
        </AnchorsContext>
      </FormFrame>
    );
  }

  const rows = sections.map((section) => {
    const type = findType(section);
    const kind = type?.title ?? "Unknown section";
    return { type, kind, words: type ? toPlainText(summarise(type, section), placeholders) : "" };
  });
  const isPlaced = ({ path: [key, ...rest] }: Problem): boolean =>
    [...SHARING, ...SETTINGS].includes(String(key)) || (key === "sections" && rest.length > 0);
  return (
    <FormFrame
      form={form}
      problems={problems.filter((one) => !isPlaced(one))}
      heading={<h2>Page</h2>}
    >
      <div className="folds">
        <Fold title="Search and sharing" problems={problems} fields={SHARING}>
          <SchemaForm {...fields} only={SHARING} />
          <SharingPreview
            title={textAt(form.value, ["title"])}
            description={textAt(form.value, ["description"])}
            preview={preview}
          />
        </Fold>
        <Fold title="Page settings" problems={problems} fields={SETTINGS}>
          <SchemaForm {...fields} only={SETTINGS} />
        </Fold>
      </div>
      <Group id={controlId(["sections"])} label="Sections">
        <EntryList
          entries={sections}
          names={rows.map(({ kind, words }) => words || kind)}
          min={1}
          max={Infinity}
          className="folded section-list"
          // An anchor can stand only once on a page.
          copy={(section) => withValue(section, ["id"], undefined)}
          onChange={(next) => form.change(["sections"], next)}
          onInsert={setAddingAt}
        >
          {(index) => {
            const { type, kind, words } = rows[index] ?? {};
            return (
              <button id={controlId(["sections", index])} type="button" onClick={() => open(index)}>
                <SectionIcon field={type} />
                <TwoLines first={words || kind} second={words && kind} />
                {type && hasStartText(type, sections[index]) && (
                  <span className="badge warning">To write</span>
                )}
                <ProblemCount problems={problems} at={[["sections", index]]} />
              </button>
            );
          }}
        </EntryList>
        <AddButton onClick={() => setAddingAt(sections.length)}>Add a section</AddButton>
      </Group>
      {addingAt !== undefined && (
        <Gallery
          onPick={(section) => add(section, addingAt)}
          onClose={() => setAddingAt(undefined)}
        />
      )}
    </FormFrame>
  );
}
