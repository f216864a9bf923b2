import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import type { ContentList, FileSummary } from "#domain/operator/content-api.ts";
import { describeFile } from "../files/names.ts";
import { textsFile, type Language } from "./languages.ts";

/** How far one file is translated. */
export interface Progress {
  file: string;
  isLive: boolean;
  /** The launch of each of its drafts, with "" for none. */
  drafts: string[];
  outdated: number;
}

export interface LanguageProgress {
  site: Progress;
  consent: Progress;
  pages: (Progress & { page: FileSummary })[];
}

const isPage = ({ file }: FileSummary): boolean =>
  ["page", "translation"].includes(describeFile(file).kind);

export function measureProgress(list: ContentList, { code, folder }: Language): LanguageProgress {
  const live = new Map(list.files.map((summary) => [summary.file, summary]));
  const measure = (file: string): Progress => ({
    file,
    isLive: live.has(file),
    drafts: list.drafts.filter((draft) => draft.file === file).map(({ launch }) => launch),
    outdated: live.get(file)?.outdated ?? 0,
  });
  const inLanguage = (wanted: string): FileSummary[] =>
    list.files.filter((one) => isPage(one) && one.language?.toLowerCase() === wanted.toLowerCase());
  const translations = new Map(inLanguage(code).map(({ path, file }) => [path, file]));
  const sources = code === SOURCE_LANGUAGE ? [] : inLanguage(SOURCE_LANGUAGE);
  return {
    site: measure(textsFile(folder, "site")),
    consent: measure(textsFile(folder, "consent")),
    pages: sources.map((page) => ({
      page,
      ...measure(translations.get(page.path) ?? page.file.replace(/\.ya?ml$/, `.${code}$&`)),
    })),
  };
}

/** The English file that a translation is made from. Pages belong together by their address. */
export function findSource(file: string, { files }: ContentList): string {
  const { kind, source = file } = describeFile(file);
  if (kind === "texts") return file.replace(/\/\w+\//, `/${SOURCE_LANGUAGE}/`);
  const path = files.find((one) => one.file === file)?.path;
  const isSource = (one: FileSummary): boolean =>
    isPage(one) && one.path === path && one.language === SOURCE_LANGUAGE;
  return files.find(isSource)?.file ?? source;
}
