import * as z from "zod";
import type { Problem } from "../../problems.ts";
import { DEFAULT_CATEGORIES, DEFAULT_LINKS } from "../../released-defaults.ts";
import { aggregatesSchema } from "../../research/aggregates.ts";
import type { Chart } from "../../research/chart.ts";
import { buildCharts } from "../../research/charts.ts";
import { researchPlaceholders } from "../../research/placeholders.ts";
import { parseJson } from "../../text/json.ts";
import { brandPlaceholders, brandSchema } from "../brand.ts";
import { catalogueSchema } from "../catalogue.ts";
import { words, type Picture } from "../fields.ts";
import { navigationSchema, type Navigation } from "../navigation.ts";
import { pageSchema } from "../page.ts";
import { INTERFACE_ICONS, type Chrome, type Release } from "../release.ts";
import { reportSchema, type Report } from "../report.ts";
import { compileArticle, frontMatterSchema, type ArticleFile } from "./articles.ts";
import { compileFile, compileFolder, inFile, problem, SOURCES } from "./documents.ts";
import type { Compiled, Documents } from "./documents.ts";
import { createFields, type FindIcon } from "./fields.ts";
import { checkPaths, compilePage, type PageFile } from "./pages.ts";
import { compilePicture } from "./pictures.ts";
import { listStrings } from "./strings.ts";
import { checkTranslations, compileTexts, findEnglish, flattenTexts } from "./texts.ts";
import type { TextFile } from "./texts.ts";
import { parseYaml } from "./yaml.ts";

/** Every document in its compiled form. */
export interface Site
  extends Pick<Release, "brand" | "links" | "categories">, Pick<Chrome, "catalogue" | "icons"> {
  /** As it is written, without defaults. */
  navigation: Navigation;
  texts: TextFile[];
  pages: PageFile[];
  /** The newest first. */
  articles: ArticleFile[];
  pressPictures: { title: string; picture: Picture }[];
  charts: Chart[];
  report: Report | undefined;
}

/** Compiles each document after those that it can refer to. */
export function compileSite(documents: Documents, findIcon: FindIcon): Compiled<Site> {
  const brand = compileFile(documents, SOURCES.brand, ({ text }) => parseYaml(brandSchema, text));
  const hasResearch = documents.has(SOURCES.aggregates) || documents.has(SOURCES.report);
  const research = hasResearch
    ? compileFile(documents, SOURCES.aggregates, ({ text }) => parseJson(aggregatesSchema, text))
    : { value: undefined, problems: [] };
  // These two supply the placeholders, so going on would report every use of one as well.
  if (!brand.value || research.problems.length > 0)
    return { problems: [...brand.problems, ...research.problems] };

  const placeholders = {
    ...brandPlaceholders(brand.value),
    ...(research.value && researchPlaceholders(research.value)),
  };
  const charts = research.value ? buildCharts(research.value) : [];
  const pictures = compileFolder(documents, SOURCES.pictures, (source) =>
    compilePicture(source, findIcon, placeholders),
  );
  const fields = createFields({
    findIcon,
    pictures: new Map(pictures.values),
    charts: new Map(charts.map((chart) => [chart.id, chart])),
  });
  const required = <Value>(file: string, schema: z.ZodType<Value>): Compiled<Value> =>
    compileFile(documents, file, ({ text }) => parseYaml(schema, text, placeholders));
  const optional: typeof required = (file, schema) =>
    documents.has(file) ? required(file, schema) : { problems: [] };

  const report = optional(SOURCES.report, reportSchema(fields));
  const navigation = required(SOURCES.navigation, navigationSchema(fields));
  const catalogue = required(SOURCES.catalogue, catalogueSchema(fields));
  const pressPicture = z.strictObject({ title: words, picture: fields.picture });
  const pressKit = optional(SOURCES.pressKit, z.array(pressPicture));
  const texts = compileFolder(documents, SOURCES.texts, (source) =>
    compileTexts(source, placeholders),
  );
  const page = pageSchema(fields);
  const pages = compileFolder(documents, SOURCES.pages, (source) =>
    compilePage(source, page, placeholders),
  );
  const categories = navigation.value?.categories ?? DEFAULT_CATEGORIES;
  const frontMatter = frontMatterSchema(fields, navigation.value && categories);
  const articles = compileFolder(documents, SOURCES.articles, (source) =>
    compileArticle(source, frontMatter, placeholders),
  );

  const problems = [
    ...[brand, report, pictures, texts].flatMap((part) => part.problems),
    ...checkTranslations(texts.values, documents),
    ...pages.problems,
    // A page that failed would be reported again as missing.
    ...checkPaths(pages.values, documents).filter(
      ({ code }) => code !== "missing_page" || pages.problems.length === 0,
    ),
    ...[articles, navigation].flatMap((part) => part.problems),
    ...inFile(SOURCES.navigation, checkLabels(navigation.value, findEnglish(texts.values))),
    ...[pressKit, catalogue].flatMap((part) => part.problems),
  ];
  if (problems.length > 0 || !navigation.value || !catalogue.value) return { problems };

  const value = {
    brand: brand.value,
    links: { ...DEFAULT_LINKS, ...navigation.value.links },
    categories,
    catalogue: catalogue.value,
    icons: z
      .record(z.enum(INTERFACE_ICONS), fields.icon)
      .parse(Object.fromEntries(INTERFACE_ICONS.map((name) => [name, name]))),
    navigation: navigation.value,
    texts: texts.values,
    pages: pages.values,
    articles: articles.values.toSorted((first, second) => second.article.date - first.article.date),
    pressPictures: pressKit.value ?? [],
    charts,
    report: report.value,
  };
  return { value, problems };
}

/** Menu labels and blog categories are keys of the interface texts. */
function checkLabels(navigation: Navigation | undefined, english: TextFile | undefined): Problem[] {
  if (!english) return [];
  const known = flattenTexts(english.texts);
  return listStrings(navigation).flatMap(([key, path]) => {
    const group = path[0] === "categories" ? "blog.category" : path.at(-1) === "label" && "nav";
    if (!group || known.has(`${group}.${key}`)) return [];
    const message = `expected a key under "${group}" in ${english.file}, found "${key}"`;
    return problem("unknown_text", message, path);
  });
}
