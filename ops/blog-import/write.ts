import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { errorMessage } from "#domain/errors.ts";
import { writeWhole } from "../files.ts";
import { UserError } from "../user-error.ts";
import type { Article } from "./article.ts";

/**
 * Writes everything into a folder that the site does not read, and then moves it into place. A full
 * disk therefore leaves no article without its pictures, and none that links to a missing one.
 */
export function writeArticles(
  root: string,
  articles: readonly Article[],
  others: ReadonlyMap<string, string>,
): void {
  if (articles.length === 0) return;
  let stage = "";
  try {
    stage = fs.mkdtempSync(join(root, "content", ".import-"));
    const moves = articles.map(({ file, text, copies }, at): [string, string] => {
      const staged = join(stage, String(at));
      if (copies.size === 0) fs.writeFileSync(staged, text);
      else {
        fs.mkdirSync(staged);
        fs.writeFileSync(join(staged, "index.md"), text);
        // Not copyFile, which would keep a source's permissions.
        for (const [name, { real, bytes }] of copies)
          fs.writeFileSync(join(staged, name), bytes ?? fs.readFileSync(real));
      }
      return [staged, join(root, copies.size > 0 ? dirname(file) : file)];
    });
    const taken = moves.find(([, to]) => fs.lstatSync(to, { throwIfNoEntry: false }));
    if (taken) throw new Error(`${taken[1]} has appeared meanwhile`);
    for (const [file, text] of others) writeWhole(join(root, file), text);
    for (const [from, to] of moves) {
      fs.mkdirSync(dirname(to), { recursive: true });
      fs.renameSync(from, to);
    }
  } catch (error) {
    throw new UserError(`The import stopped: ${errorMessage(error)}. It can be run again.`);
  } finally {
    if (stage) fs.rmSync(stage, { recursive: true, force: true });
  }
}
