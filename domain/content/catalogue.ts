import * as z from "zod";
import { PLATFORMS } from "../platform.ts";
import { words, type ContentFields } from "./fields.ts";
import { hint, label, PLATFORM_NAMES } from "./section-fields.ts";

// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function catalogueSchema({ icon }: ContentFields) {
  const platform = z.strictObject({
    name: label("Name", words.optional(), "Leave it empty for the browser."),
    needs: label("Oldest system that it runs on", words.optional()),
    icon,
  });
  return z.strictObject({
    platforms: hint(z.record(z.enum(PLATFORMS), platform), { options: PLATFORM_NAMES }),
    versionDays: label(
      "Days for which earlier versions are kept",
      z.record(z.enum(["free", "personal", "business"]), z.int().positive()).optional(),
      "Only for plans that have a storage size and no name of their own.",
    ),
  });
}

export type Catalogue = z.output<ReturnType<typeof catalogueSchema>>;
