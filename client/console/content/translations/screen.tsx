import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useRoute } from "wouter";
import { client } from "../../api/client.ts";
import { Screen } from "../../components/layout.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { useDocument } from "../../documents/queries.ts";
import { describeFile } from "../files/names.ts";
import { useContentList } from "../files/queries.ts";
import { TranslationEditor } from "./editor.tsx";
import { LanguageScreen } from "./language.tsx";
import { findFileLanguage, listLanguages } from "./languages.ts";
import { Overview } from "./overview.tsx";
import "./translations.css";

/** `/translations` lists the languages, and what follows it is a language's code or a file. */
export function TranslationsScreen(): ReactNode {
  const named = useRoute("/translations/*")[1]?.["*"] ?? "";
  const isFile = ["texts", "translation"].includes(describeFile(named).kind);
  const [contentList, document] = [useContentList(), useDocument("languages")];
  const { data: coverage = [] } = useQuery({
    queryKey: ["content", "coverage"],
    queryFn: () => client.languages(),
    enabled: !isFile,
  });
  return (
    <Loaded query={document}>
      {({ json }) => (
        <Loaded query={contentList}>
          {(list) => {
            const languages = listLanguages(json, list);
            if (!named) return <Overview {...{ languages, list, coverage }} />;
            if (isFile) {
              const language = findFileLanguage(named, languages);
              return <TranslationEditor file={named} {...{ language, list }} />;
            }
            const language = languages.find(({ code }) => code === named);
            if (!language)
              return <Screen title="Translations" lead={`There is no language “${named}”.`} />;
            const share = coverage.find(({ code }) => code === named)?.texts;
            return <LanguageScreen {...{ language, list, share }} />;
          }}
        </Loaded>
      )}
    </Loaded>
  );
}
