import * as z from "zod";
import type { Chart } from "#domain/content/chart.ts";
import type { ContentFields, Picture } from "#domain/content/fields.ts";
import { parseTimestamp, parseWrittenDate } from "#domain/text/dates.ts";
import { iconShapes } from "./icons.ts";
import { isSafeLink, MarkdownError, renderLine, renderMarkdown } from "./markdown.ts";

export interface Library {
  pictures: ReadonlyMap<string, Picture>;
  charts: ReadonlyMap<string, Chart>;
}

class FieldError extends Error {}

export function contentFields({ pictures, charts }: Library): ContentFields {
  return {
    line: compiled((text) => ({ html: renderLine(text) })),
    // Within a section, headings sit below the section's own.
    markdown: compiled((text) => ({ html: renderMarkdown(text, 3).html })),
    link: compiled((href) =>
      isSafeLink(href)
        ? href
        : refuse(`expected a path such as /plans or a whole address, found "${href}"`),
    ),
    icon: compiled((name) => ({
      shapes: iconShapes(name) ?? refuse(`expected the name of a Lucide icon, found "${name}"`),
    })),
    picture: compiled(
      (name) =>
        pictures.get(name) ??
        refuse(`expected the name of a file in content/pictures, found "${name}"`),
    ),
    chart: compiled(
      (id) =>
        charts.get(id) ?? refuse(`expected one of ${[...charts.keys()].join(", ")}, found "${id}"`),
    ),
    date: z.preprocess(
      (value) => (typeof value === "number" ? String(value) : value),
      compiled((text) => {
        const date = parseWrittenDate(text);
        if ("problem" in date) return refuse(date.problem);
        return parseTimestamp(`${date.day}T${date.time}${date.offset ?? "Z"}`);
      }),
    ),
  };
}

function refuse(message: string): never {
  throw new FieldError(message);
}

function compiled<Value>(compile: (text: string) => Value): z.ZodType<Value> {
  return z
    .string()
    .trim()
    .min(1)
    .transform((text, context) => {
      try {
        return compile(text);
      } catch (error) {
        if (!(error instanceof FieldError || error instanceof MarkdownError)) throw error;
        context.issues.push({ code: "custom", message: error.message, input: text });
        return z.NEVER;
      }
    });
}
