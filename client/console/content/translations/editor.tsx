import type { ReactNode } from "react";
import type { ContentList } from "#domain/operator/content-api.ts";
import { useStatus } from "../../api/status.ts";
import { Loaded } from "../../components/loaded.tsx";
import { useWorkingLaunch } from "../../documents/launches.ts";
import { describeFile } from "../files/names.ts";
import { FileEditor } from "../shell/file-editor.tsx";
import { LanguageNotice } from "./language-notice.tsx";
import type { Language } from "./languages.ts";
import { PageTranslation } from "./page-form.tsx";
import { startTranslation } from "./page-parts.ts";
import { findSource } from "./progress.ts";
import { useOriginals } from "./queries.ts";
import { TextsForm } from "./texts-form.tsx";

export function TranslationEditor(props: {
  file: string;
  language: Language;
  list: ContentList;
}): ReactNode {
  const { file, language, list } = props;
  const { pages, links } = useStatus();
  const isPage = describeFile(file).kind === "translation";
  const Form = isPage ? PageTranslation : TextsForm;
  return (
    <Loaded query={useOriginals(file, findSource(file, list), useWorkingLaunch())}>
      {(originals) => (
        <FileEditor
          file={file}
          wide
          // The plans page has the most interface texts, and Germany is shown the cookie banner.
          previewPath={isPage ? undefined : pages.find((path) => path === links.plans)}
          previewCountry={file.endsWith("/consent.json") ? "DE" : undefined}
          back={{ href: `/translations/${language.code}`, label: language.name }}
          newText={isPage ? startTranslation(originals.source) : "{}\n"}
        >
          {(form) => (
            <div className="stack translation">
              <LanguageNotice language={language} />
              <Form {...form} language={language} originals={originals} />
            </div>
          )}
        </FileEditor>
      )}
    </Loaded>
  );
}
