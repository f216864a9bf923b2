import { posix } from "node:path";
import { describeGuess } from "#domain/text/decode.ts";
import type { Plan, Task } from "./plan.ts";
import { NO_POST } from "./post.ts";
import type { Outcome } from "./report.ts";
import { DATA_FILE } from "./source/data.ts";
import type { Finding } from "./source/findings.ts";

/** What became of each file in the folders of posts, and of those that were copied from elsewhere. */
export function listOutcomes({ blog, names, originals }: Task, { articles }: Plan): Outcome[] {
  const outcomes = new Map<string, Outcome>();
  const place = (file: string, outcome: "imported" | "present" | "copied", to: string): void => {
    const known = outcomes.get(file);
    outcomes.set(file, { file, outcome, to: [...(known && "to" in known ? known.to : []), to] });
  };
  for (const { post, file, copies } of articles) {
    place(post.path, "imported", file);
    for (const [name, { path, bytes }] of copies)
      if (!bytes) place(path, "copied", posix.join(posix.dirname(file), name));
  }
  for (const [post, { existing }] of names) if (existing) place(post.path, "present", existing[0]);

  const posts = new Set(blog.candidates.map(({ path }) => path));
  const translated = new Map(
    Array.from(originals, ([{ path }]) => [
      path,
      "it is a translation, and an article has one language",
    ]),
  );
  const isRerun = names.values().some(({ existing }) => existing);
  for (const file of blog.files.filter((one) => !outcomes.has(one))) {
    const reason = blog.reasons.get(file);
    const other =
      /^(authors|tags)\./.test(posix.basename(file)) && DATA_FILE.test(file)
        ? "it is data, not a post"
        : `no ${isRerun ? "new " : ""}post shows it or links to it`;
    const outcome = reason && reason !== NO_POST && posts.has(file) ? "failed" : "skipped";
    outcomes.set(file, { file, outcome, reason: reason ?? translated.get(file) ?? other });
  }
  return [...outcomes.values()].toSorted(byFile);
}

/** The findings of the posts that this run imports, and of the files around them. */
export function listFindings({ blog }: Task, plan: Plan): Finding[] {
  const guesses = Array.from(blog.site.folder.guesses, ([file, guess]): Finding => ({
    file,
    line: guess.line,
    code: "encoding",
    message: describeGuess(guess),
  }));
  const inPosts = plan.articles.flatMap(({ post, findings }) => [...post.findings, ...findings]);
  return [...guesses, ...blog.findings, ...plan.findings, ...inPosts].toSorted(
    (one, other) => byFile(one, other) || one.line - other.line,
  );
}

const byFile = (one: { file: string }, other: { file: string }): number =>
  Number(one.file > other.file) - Number(one.file < other.file);
