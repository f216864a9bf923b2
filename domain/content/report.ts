import * as z from "zod";
import { words, type ContentFields } from "./fields.ts";

/** The text of the PDF report. It is plain text, and each chapter starts a page. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function reportSchema({ chart, picture }: ContentFields) {
  const block = z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("text"), text: words }),
    z.strictObject({ type: z.literal("chart"), chart }),
    z.strictObject({ type: z.literal("picture"), picture, caption: words.optional() }),
    z.strictObject({
      type: z.literal("figures"),
      items: z
        .array(z.strictObject({ value: words, label: words }))
        .min(1)
        .max(3),
    }),
    z.strictObject({
      type: z.literal("points"),
      items: z.array(z.strictObject({ title: words, text: words })).min(1),
    }),
  ]);
  return z.strictObject({
    title: words.max(60),
    subtitle: words.max(200),
    /** A chart of columns, drawn across the cover. */
    cover: chart,
    chapters: z
      .array(z.strictObject({ eyebrow: words, title: words, blocks: z.array(block).min(1) }))
      .min(1),
  });
}

export type Report = z.output<ReturnType<typeof reportSchema>>;
export type Chapter = Report["chapters"][number];
export type Block = Chapter["blocks"][number];
