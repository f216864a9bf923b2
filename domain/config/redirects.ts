import * as z from "zod";
import { findSourceProblem, findTargetProblem } from "../routing/redirect-rules.ts";
import { version } from "./fields.ts";

const address = z.string().trim().max(2000);

export const redirectRuleSchema = z
  .object({
    from: address,
    to: address,
    status: z.literal([301, 302, 303, 307, 308]).default(301),
  })
  .check(({ value: { from, to }, issues }) => {
    const problems = { from: findSourceProblem(from), to: findTargetProblem(from, to) };
    for (const [field, message] of Object.entries(problems)) {
      if (message) issues.push({ code: "custom", path: [field], message, input: { from, to } });
    }
  });

export const redirectsSchema = z.object({ version, redirects: z.array(redirectRuleSchema) });
