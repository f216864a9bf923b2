import { redirectRuleSchema } from "../../config/redirects.ts";
import { listProblems } from "../../problems.ts";
import { splitPath } from "../../routing/path.ts";
import { buildRedirectTable, type RedirectRule } from "../../routing/redirect-rules.ts";
import { SOURCE_LANGUAGE } from "../release.ts";
import type { ContentProblem } from "./documents.ts";
import type { LinkTargets } from "./links.ts";

/** The redirects from the old addresses of pages and articles. */
export function compileRedirects(
  documents: readonly { file: string; path: string; redirectFrom: readonly string[] }[],
  targets: LinkTargets,
): { rules: RedirectRule[]; problems: ContentProblem[] } {
  const problems: ContentProblem[] = [];
  const owners = new Map<string, string>();
  const rules = documents.flatMap(({ file, path, redirectFrom }) =>
    redirectFrom.map((written) => {
      // Not through URL, which would escape a pattern's signs and resolve its dots.
      const from = written.replace(/^https?:\/\/[^/]+|(?<=.)\/$/g, "").replace(/^(?!\/)/, "/");
      const rule: RedirectRule = { from, to: path, status: 301 };
      const owner = owners.get(from);
      const message = owner ? `${from} is already taken by ${owner}` : findMistake(rule, targets);
      if (message)
        problems.push({ file, path: ["redirectFrom"], code: "invalid_redirect", message });
      owners.set(from, file);
      return rule;
    }),
  );
  return { rules, problems };
}

/** A redirect wins over a page, so an old address must not match a live one. */
function findMistake(rule: RedirectRule, targets: LinkTargets): string | undefined {
  const { error } = redirectRuleSchema.safeParse(rule);
  if (error) return listProblems(error)[0]?.message;
  const table = buildRedirectTable([rule]);
  const hidden = [...targets.keys()].find((path) => {
    const segments = splitPath(path);
    return table.match(segments) ?? table.match([SOURCE_LANGUAGE, ...segments], true);
  });
  return hidden && `${rule.from} would hide the live address ${hidden}`;
}
