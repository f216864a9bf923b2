import type { ReactNode } from "react";
import { Field } from "../../components/inputs.tsx";

export const SOURCE_ID = "source-text";

export function SourceView(props: {
  file: string;
  text: string;
  onChange: (text: string) => void;
}): ReactNode {
  const { file, text, onChange } = props;
  return (
    <Field id={SOURCE_ID} label="Source text" hint={file} isLabelHidden>
      {(control) => (
        <textarea
          {...control}
          className="code source-text"
          spellCheck={false}
          autoCapitalize="none"
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
