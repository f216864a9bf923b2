import { useState, type ReactNode } from "react";
import { EntryEditor, type EditorProps } from "../../editing/editors.tsx";
import { ChoiceField, PageField, TextField } from "../../forms/fields.tsx";
import { Fields } from "../../forms/groups.tsx";
import { Switch } from "../../components/inputs.tsx";
import type { Option } from "../../text/labels.ts";

export const STATUSES: Option[] = [
  ["301", "Permanent (301)"],
  ["302", "Temporary (302)"],
  ["303", "See other (303)"],
  ["307", "Temporary, same method (307)"],
  ["308", "Permanent, same method (308)"],
];

export function RedirectEditor(props: EditorProps): ReactNode {
  const [allowHiding, setAllowHiding] = useState(false);
  return (
    <EntryEditor {...props} noun="redirect" namedBy="from" allowHiding={allowHiding}>
      <Fields>
        <TextField at="from" label="From" hint="Such as /old, /apps/:name or /docs/*" />
        <PageField
          at="to"
          label="To"
          hint="A path or a whole address. :name and :splat stand for what was matched."
        />
        <ChoiceField at="status" label="Kind" options={STATUSES} fallback="301" isNumber />
      </Fields>
      <Switch
        label="Let it hide a live page"
        hint="Otherwise a redirect from a page that exists is refused."
        isOn={allowHiding}
        onChange={setAllowHiding}
      />
    </EntryEditor>
  );
}
