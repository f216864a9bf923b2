import * as z from "zod";
import type { ContentFields } from "./fields.ts";
import { words } from "./sections.ts";
import { DEFAULT_CATEGORIES, DEFAULT_LINKS } from "../released-defaults.ts";

const path = z.string().regex(/^\/(?![/\\])\S*$/, "expected a path such as /plans");

/** The addresses that the interface itself links to. */
export const linksSchema = z
  .partialRecord(z.keyof(z.object(DEFAULT_LINKS)), path)
  .transform((links) => ({ ...DEFAULT_LINKS, ...links }))
  .prefault({});

/** The blog's categories, in the order of its menu. Each has its name under `blog.category`. */
export const categoriesSchema = z
  .array(z.string().regex(/^[a-z\d-]+$/, "expected lower-case letters, digits and hyphens"))
  .default(DEFAULT_CATEGORIES);

/** Labels are keys under `nav` in the interface texts, so that menus are translated with them. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function navigationSchema({ link, icon }: ContentFields) {
  const item = z.strictObject({ label: words, href: link, icon: icon.optional() });
  const group = z.strictObject({ label: words, items: z.array(item).min(1) });
  return z.strictObject({
    header: z.array(
      z.strictObject({ label: words, href: link.optional(), items: z.array(item).default([]) }),
    ),
    signIn: link,
    getStarted: link,
    footer: z.array(group),
    legal: z.array(item),
    links: linksSchema,
    categories: categoriesSchema,
  });
}

export type Navigation = z.output<ReturnType<typeof navigationSchema>>;
export type NavigationItem = Navigation["legal"][number];
