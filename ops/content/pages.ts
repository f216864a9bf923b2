import { pagePath, pageSchema, type Page } from "#domain/content/page.ts";
import { COOKIE_SETTINGS_PATH, NOT_FOUND_PATH, OFFLINE_PATH } from "#domain/routing/addresses.ts";
import type { ContentFields } from "#domain/content/fields.ts";
import { SOURCE_LANGUAGE } from "#domain/content/release.ts";
import type { Placeholders } from "#domain/text/placeholders.ts";
import { isPagePath, splitPath } from "#domain/routing/path.ts";
import type { Sources } from "./sources.ts";

export interface PageFile {
  file: string;
  page: Page;
  redirectFrom: string[];
}

const FOLDER = "content/pages";
const REQUIRED_PATHS = ["/", NOT_FOUND_PATH, OFFLINE_PATH, COOKIE_SETTINGS_PATH];

/** `plans.yaml` is the page at /plans, and `plans.de.yaml` its German translation. */
export function readPages(
  sources: Sources,
  fields: ContentFields,
  values: Placeholders,
): PageFile[] {
  const schema = pageSchema(fields);
  const files = sources.list(FOLDER);
  const pages = files.flatMap((file): PageFile[] => {
    const [, name, language = SOURCE_LANGUAGE] =
      /^([^.]+)(?:\.([a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?))?\.ya?ml$/i.exec(
        file.slice(FOLDER.length),
      ) ?? [];
    if (!name) {
      sources.report(file, "expected a file name such as about-us.yaml or about-us.de.yaml");
      return [];
    }
    const source = sources.yaml(file, schema, values);
    const path =
      source && sources.check(file, pagePath, source.path ?? (name.replace(/\/index$/, "") || "/"));
    if (!source || !path) return [];

    const { redirectFrom, ...rest } = source;
    const image = `/media/social${path === "/" ? "/index" : path}.png`;
    const [canonical = language] = Intl.getCanonicalLocales(language);
    return [{ file, redirectFrom, page: { ...rest, path, language: canonical, image } }];
  });
  // A file that failed would be reported again as missing.
  if (pages.length === files.length) checkPaths(sources, pages);
  return pages;
}

function checkPaths(sources: Sources, pages: PageFile[]): void {
  const fileOf = (path: string, language: string): string | undefined =>
    pages.find(({ page }) => page.path === path && page.language === language)?.file;

  for (const path of REQUIRED_PATHS) {
    if (!fileOf(path, SOURCE_LANGUAGE)) sources.report(FOLDER, `expected a page for ${path}`);
  }
  for (const { file, page } of pages) {
    const first = fileOf(page.path, page.language);
    if (first !== file) sources.report(file, `path: ${page.path} is already taken by ${first}`);
    if (!fileOf(page.path, SOURCE_LANGUAGE)) {
      sources.report(file, `path: expected an English page at ${page.path} to translate`);
    }
    if (!isPagePath(page.path) || /^\/blog(\/|$)|\/index$/.test(page.path)) {
      sources.report(file, `path: ${page.path} is an address that the site answers itself`);
    }
    const [start = ""] = splitPath(page.path);
    const folder = start.replace(/-(\w+)$/, (_, region: string) => `_${region.toUpperCase()}`);
    if (sources.has(`locales/${folder}/site.json`)) {
      sources.report(file, `path: /${start} is a language's prefix`);
    }
  }
}
