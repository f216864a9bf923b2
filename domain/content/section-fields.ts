import * as z from "zod";
import { identifier } from "../config/fields.ts";
import { words, type ContentFields } from "./fields.ts";

/** What a form needs to know of a field besides its type and its label. */
export const hintsSchema = z.object({
  /** One of the console's own controls, such as `link` or `coupon`. */
  control: z.string().optional(),
  /** What a new section or entry starts with. */
  example: z.unknown().optional(),
  /** What one entry of a list is called, such as "card". */
  noun: z.string().optional(),
  /** The names of an enum's values, or of a record's keys. `""` names the lack of a choice. */
  options: z.record(z.string(), z.string()).optional(),
  /** While this neighbouring field is filled in, the form does not offer the field. */
  unless: z.string().optional(),
  /** For a `table`: the neighbouring field that holds its column headings. */
  headings: z.string().optional(),
  /** For a type of section: its Lucide icon in the gallery. */
  icon: z.string().optional(),
  /** Few editors need it, so the form or the gallery folds it away. */
  isRare: z.boolean().optional(),
});
export type Hints = z.output<typeof hintsSchema>;

/** Names a field in an editor's words, for its form and for the reference in the docs. */
export function label<Field extends z.ZodType>(title: string, field: Field, help?: string): Field {
  return field.meta({ title, description: help });
}

export function hint<Field extends z.ZodType>(field: Field, hints: Hints): Field {
  return field.meta(hints);
}

export function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).min(1);
}

export function items<Shape extends z.ZodRawShape>(
  title: string,
  shape: Shape,
): z.ZodArray<z.ZodObject<Shape, z.core.$strict>> {
  return label(title, list(z.strictObject(shape)));
}

export const AUDIENCE_NAMES = { personal: "Personal", business: "Business" };

export const PLATFORM_NAMES = {
  windows: "Windows",
  mac: "macOS",
  ios: "iPhone and iPad",
  android: "Android",
  huawei: "Huawei",
  web: "Browser",
};

/** The fields that several section types have, each labelled once. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function sharedFields({ line, markdown, link, icon, picture, chart }: ContentFields) {
  const title = label("Title", words);
  const text = label("Text", line);
  const href = label("Link", link);
  const eyebrow = label("Small heading", words.optional(), "Stands above the title.");
  const action = z.strictObject({ label: label("Label", words), href });
  const tone = hint(z.enum(["light", "tint", "dark"]).optional(), {
    options: { "": "Automatic", light: "White", tint: "Tinted", dark: "Dark" },
  });
  const anchor = label("Anchor", identifier.optional(), "Lets a link end in #anchor.");
  const band = {
    id: hint(anchor, { isRare: true }),
    tone: hint(label("Background", tone), { isRare: true }),
  };
  const heading = label("Title", words, "Words between *stars* are coloured.");
  return {
    band,
    intro: { ...band, eyebrow, title: heading, text: text.optional() },
    pitch: z.strictObject({ eyebrow, title: heading, text }),
    title,
    text,
    body: label("Text", markdown),
    href,
    action,
    actions: label("Buttons", z.array(action).max(2).default([])),
    points: label("Bullet points", z.array(line).default([])),
    icon: label("Icon", icon),
    picture: label("Picture", picture),
    chart: label("Chart", chart),
  };
}
