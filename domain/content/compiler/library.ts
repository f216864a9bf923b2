import * as z from "zod";
import { aggregatesSchema } from "../../research/aggregates.ts";
import type { Chart } from "../../research/chart.ts";
import { buildCharts } from "../../research/charts.ts";
import { researchPlaceholders } from "../../research/placeholders.ts";
import { parseJson } from "../../text/json.ts";
import type { Placeholders } from "../../text/placeholders.ts";
import { brandPlaceholders, type Brand } from "../brand.ts";
import { words, type Picture } from "../fields.ts";
import { mediaFileSchema, type MediaFile } from "../media-file.ts";
import { reportSchema, type Report } from "../report.ts";
import { compileBrand } from "./brand.ts";
import { compileFile, compileFolder, SOURCES, type Compiled, type Documents } from "./documents.ts";
import { createFields, type FindIcon } from "./fields.ts";
import { compilePicture } from "./pictures.ts";
import { parseYaml } from "./yaml.ts";

/** What developers keep, and every other document can refer to. */
export interface Library {
  brand: Brand;
  placeholders: Placeholders;
  pictures: Record<string, Picture>;
  charts: Chart[];
}

/** With the two documents that only files are drawn from. */
export interface WholeLibrary extends Library {
  pressPictures: { title: string; picture: Picture }[];
  report: Report | undefined;
}

/** It gives a value beside the problems, as long as the other documents can be checked against it. */
export function compileLibrary(documents: Documents, findIcon: FindIcon): Compiled<WholeLibrary> {
  const findMedia = (path: string): MediaFile | undefined =>
    parseJson(mediaFileSchema, documents.get(`content${path}`) ?? "").value;
  const brand = compileFile(documents, SOURCES.brand, ({ text }) =>
    compileBrand(text, findMedia, findIcon),
  );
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
  const pictures = compileFolder(documents, SOURCES.pictures, (source) =>
    compilePicture(source, findIcon, placeholders),
  );
  const library = {
    brand: brand.value,
    placeholders,
    pictures: Object.fromEntries(pictures.values),
    charts: research.value ? buildCharts(research.value) : [],
  };
  const fields = createFields({ ...library, findIcon });
  const optional = <Value>(file: string, schema: z.ZodType<Value>): Compiled<Value> =>
    documents.has(file)
      ? compileFile(documents, file, ({ text }) => parseYaml(schema, text, placeholders))
      : { problems: [] };
  const report = optional(SOURCES.report, reportSchema(fields));
  const picture = fields.picture.refine(({ html }) => !html, "expected a drawing's name");
  const pressKit = optional(SOURCES.pressKit, z.array(z.strictObject({ title: words, picture })));
  return {
    value: { ...library, report: report.value, pressPictures: pressKit.value ?? [] },
    problems: [brand, report, pictures, pressKit].flatMap(({ problems }) => problems),
  };
}
