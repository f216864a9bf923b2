import * as z from "zod";
import { DEFAULT_LINKS } from "../released-defaults.ts";
import { words, type ContentFields } from "./fields.ts";

const path = z.string().regex(/^\/(?![/\\])\S*$/, "expected a path such as /plans");

/** The addresses that the interface itself links to. */
export const linksSchema = z
  .partialRecord(z.keyof(z.object(DEFAULT_LINKS)), path)
  // The Worker guards the report by comparing paths, so this one may have no second spelling.
  .refine(({ reportFile }) => !reportFile || /^\/media(\/\w[\w.-]*)+$/.test(reportFile), {
    path: ["reportFile"],
    message: "expected a plain path such as /media/report.pdf",
  });

/** The blog's categories, in the order of its menu. Each has its name under `blog.category`. */
export const categoriesSchema = z
  .array(z.string().regex(/^[a-z\d]+(-[a-z\d]+)*$/, "expected a name such as product-updates"))
  .refine((names) => new Set(names).size === names.length, "expected each category once");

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
    links: linksSchema.optional(),
    categories: categoriesSchema.optional(),
  });
}

export type Navigation = z.output<ReturnType<typeof navigationSchema>>;
export type NavigationItem = Navigation["legal"][number];
