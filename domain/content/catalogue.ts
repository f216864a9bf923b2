import * as z from "zod";
import { PLATFORMS } from "../platform.ts";
import { words, type ContentFields } from "./fields.ts";

// oxlint-disable-next-line typescript/explicit-function-return-type -- the types are inferred from it
export function catalogueSchema({ icon }: ContentFields) {
  return z.strictObject({
    /** A platform without a name is the browser, whose name is translated. */
    platforms: z.record(
      z.enum(PLATFORMS),
      z.strictObject({ name: words.optional(), needs: words.optional(), icon }),
    ),
    versionDays: z.record(z.enum(["free", "personal", "business"]), z.int().positive()),
  });
}

export type Catalogue = z.output<ReturnType<typeof catalogueSchema>>;
