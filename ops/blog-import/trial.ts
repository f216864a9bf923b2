import { posix } from "node:path";
import type { ContentProblem } from "#domain/content/compiler/documents.ts";
import { createEntry } from "#domain/content/compiler/entries.ts";
import { mediaPath } from "#domain/content/compiler/manifest.ts";
import { formatProblem, formatWithFile } from "#domain/problems.ts";
import { checkDocuments, type Checkout } from "../content/compile.ts";
import { addPicture } from "../media/images.ts";
import { UserError } from "../user-error.ts";
import type { Article } from "./article.ts";
import { PICTURE_FILE } from "./body/media.ts";
import { MAX_FILE_BYTES } from "./copies.ts";
import { makePlan, type Plan, type Refusals, type Task } from "./plan.ts";
import { Skip } from "./source/findings.ts";

const LINK_PROBLEM = /^(broken_link|missing_anchor|unpublished_link|invalid_link)$/;

/**
 * Compiles the site with the plan in it. What the compiler refuses is taken out, the least that
 * will do: a picture, a link, an old address, or else the post. Then it tries again.
 */
export async function findPlanThatCompiles(task: Task, checkout: Checkout): Promise<Plan> {
  const refusals: Refusals = { files: new Map(), links: new Map(), addresses: new Set() };
  const countRefused = (): number =>
    [refusals.files, refusals.addresses, task.blog.reasons, ...refusals.links.values()].reduce(
      (sum, { size }) => sum + size,
      0,
    );
  for (;;) {
    const before = countRefused();
    const plan = makePlan(task, refusals);
    const documents = new Map([...checkout.documents, ...plan.others]);
    for (const article of plan.articles)
      await addArticle(article, task, { ...checkout, documents }, refusals);
    if (countRefused() > before) continue;

    const { problems, warnings } = await checkDocuments({ ...checkout, documents });
    const byFile = new Map(plan.articles.map((article) => [article.file, article]));
    for (const [file, own] of Map.groupBy(problems, (problem) => problem.file)) {
      const article = byFile.get(file);
      if (article) refuse(own, article, task, refusals);
    }
    if (countRefused() > before) continue;
    if (problems.length > 0)
      throw new UserError(
        [
          "The posts do not fit this site, so nothing was written:",
          ...problems.map(formatWithFile),
        ].join("\n  "),
      );
    for (const { file, line = 1, message } of warnings) {
      const article = byFile.get(file);
      article?.findings.push({
        file: article.post.path,
        line: article.findSourceLine(line),
        code: "not_rendered",
        message,
      });
    }
    return plan;
  }
}

async function addArticle(
  { file, text, copies }: Article,
  { blog }: Task,
  { documents, entries }: Checkout & { documents: Map<string, string> },
  refusals: Refusals,
): Promise<void> {
  documents.set(file, text);
  for (const [name, { path, real, bytes }] of copies) {
    const copy = posix.join(posix.dirname(file), name);
    try {
      const media = await addPicture(
        entries,
        mediaPath(copy),
        createEntry(bytes ?? blog.site.folder.readBytes(path, MAX_FILE_BYTES)),
      );
      if (PICTURE_FILE.test(name) && !media.width) throw new Skip("it cannot be read as a picture");
      documents.set(copy, JSON.stringify(media));
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      refusals.files.set(real, error.message.replace(/^it /, ""));
    }
  }
}

function refuse(
  problems: readonly ContentProblem[],
  { post }: Article,
  { blog }: Task,
  refusals: Refusals,
): void {
  const earlier = refusals.links.get(post.path);
  const links = new Set(earlier);
  for (const { code, found, message, path } of problems) {
    const address = post.addresses.find(({ value }) => message.startsWith(`${value} `))?.value;
    if (code === "invalid_redirect" && address) refusals.addresses.add(address);
    else if (LINK_PROBLEM.test(code) && found && !earlier?.has(found)) links.add(found);
    else
      blog.reasons.set(
        post.path,
        `it would not publish: ${formatProblem({ code, message, path })}`,
      );
  }
  refusals.links.set(post.path, links);
}
