import type { ReactNode } from "react";
import { BRAND_FILE } from "../files/names.ts";
import { FileEditor } from "../shell/file-editor.tsx";
import { BrandForm } from "./brand-form.tsx";
import { OutdatedFiles } from "./outdated-files.tsx";
import "./brand.css";

export function BrandScreen(): ReactNode {
  return (
    <FileEditor file={BRAND_FILE}>
      {(props) => (
        <>
          <OutdatedFiles />
          <BrandForm {...props} />
        </>
      )}
    </FileEditor>
  );
}
