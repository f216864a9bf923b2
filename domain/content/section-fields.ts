import * as z from "zod";
import { identifier } from "../config/fields.ts";
import { words, type ContentFields } from "./fields.ts";

/** Names a field in an editor's words, for its form and for the reference in the docs. */
export function label<Field extends z.ZodType>(title: string, field: Field, help?: string): Field {
  return field.meta({ title, description: help });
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

/** The fields that several section types have, each labelled once. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function sharedFields({ line, markdown, link, icon, picture, chart }: ContentFields) {
  const title = label("Title", words);
  const text = label("Text", line);
  const href = label("Link", link);
  const eyebrow = label("Small heading", words.optional(), "Stands above the title.");
  const action = z.strictObject({ label: label("Label", words), href });
  const band = {
    id: label("Anchor", identifier.optional(), "Lets a link end in #anchor."),
    tone: label("Background", z.enum(["light", "tint", "dark"]).optional()),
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
