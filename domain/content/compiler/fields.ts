import * as z from "zod";
import type { Chart } from "../../research/chart.ts";
import { parseTimestamp, parseWrittenDate } from "../../text/dates.ts";
import { words, type ContentFields, type Html, type Picture } from "../fields.ts";
import { isSafeLink, renderMarkdown, type RenderedMarkdown } from "./markdown.ts";

/** The shapes of a Lucide icon on its 24 by 24 grid, or undefined when there is no such icon. */
export type FindIcon = (name: string) => string | undefined;

interface Library {
  findIcon: FindIcon;
  pictures: ReadonlyMap<string, Picture>;
  charts: ReadonlyMap<string, Chart>;
}

/** Records a problem with the field. It returns, so that a field can have several. */
type Refuse = (message: string) => never;

export function createFields({ findIcon, pictures, charts }: Library): ContentFields {
  const toHtml = ({ html, mistakes }: RenderedMarkdown, refuse: Refuse): Html => {
    mistakes.forEach(refuse);
    return { html };
  };
  const date = field("date", (text, refuse) => {
    const written = parseWrittenDate(text);
    if ("problem" in written) return refuse(written.problem);
    return parseTimestamp(`${written.day}T${written.time}${written.offset ?? "Z"}`);
  });
  return {
    line: field("line", (text, refuse) => toHtml(renderMarkdown(text, "line"), refuse)),
    markdown: field("markdown", (text, refuse) => toHtml(renderMarkdown(text, "section"), refuse)),
    link: field("link", (href, refuse) =>
      isSafeLink(href)
        ? href
        : refuse(`expected a path such as /plans or a whole address, found "${href}"`),
    ),
    icon: field("icon", (name, refuse) => ({
      shapes: findIcon(name) ?? refuse(`expected the name of a Lucide icon, found "${name}"`),
    })),
    picture: choice("picture", pictures, "the name of a file in content/pictures"),
    chart: choice("chart", charts, `one of ${[...charts.keys()].join(", ")}`),
    date: z.preprocess((value) => (typeof value === "number" ? String(value) : value), date),
  };
}

function choice<Value>(
  control: keyof ContentFields,
  known: ReadonlyMap<string, Value>,
  expected: string,
): z.ZodType<Value> {
  return field(
    control,
    (name, refuse) => known.get(name) ?? refuse(`expected ${expected}, found "${name}"`),
  );
}

function field<Value>(
  control: keyof ContentFields,
  compile: (text: string, refuse: Refuse) => Value,
): z.ZodType<Value> {
  const schema = words.transform((input, { issues }) =>
    compile(input, (message) => {
      issues.push({ code: "invalid_format", format: control, message, input });
      return z.NEVER;
    }),
  );
  return schema.meta({ control });
}
