import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { fillPlaceholders, placeholdersIn, type Placeholders } from "#domain/text/placeholders.ts";
import { formatProblem, fieldName, listProblems } from "#domain/problems.ts";
import { readTextFile } from "../text-file.ts";
import { UserError } from "../user-error.ts";
import { parseYaml } from "./yaml.ts";

const MAX_TEXT_BYTES = 1_000_000;

/** The files under a project folder. It gathers what is wrong with them, so one run reports it all. */
export class Sources {
  readonly root: string;
  readonly #problems = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  report(file: string, problem: string): void {
    this.#problems.add(`${file}: ${problem}`);
  }

  /** The error that lists every problem so far. */
  failure(): UserError {
    const count = this.#problems.size;
    const heading = `The content has ${count} ${count === 1 ? "problem" : "problems"}, so nothing was published:`;
    return new UserError([heading, ...this.#problems].join("\n  "));
  }

  stopOnProblems(): void {
    if (this.#problems.size > 0) throw this.failure();
  }

  has(file: string): boolean {
    return existsSync(join(this.root, file));
  }

  /** Every file under `folder`, less what editors and file managers leave behind. */
  list(folder: string): string[] {
    if (!this.has(folder)) return [];
    return readdirSync(join(this.root, folder), { recursive: true, withFileTypes: true })
      .filter(
        (entry) => entry.isFile() && !/^[.#~]|~$|^(Thumbs\.db|desktop\.ini)$/i.test(entry.name),
      )
      .map((entry) => relative(this.root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
      .toSorted();
  }

  text(file: string): string | undefined {
    const path = join(this.root, file);
    if (!existsSync(path)) this.report(file, "expected this file to exist");
    else if (statSync(path).size > MAX_TEXT_BYTES)
      this.report(file, "expected a text of 1 MB at most");
    else return readTextFile(path);
    return undefined;
  }

  json(file: string): unknown {
    const text = this.text(file);
    try {
      return text === undefined ? undefined : JSON.parse(text);
    } catch (error) {
      this.report(file, `expected JSON: ${errorMessage(error)}`);
      return undefined;
    }
  }

  /** Parses and checks YAML: the whole file, or `text` taken from it. */
  yaml<Value>(
    file: string,
    schema: z.ZodType<Value>,
    values: Placeholders,
    text = this.text(file),
  ): Value | undefined {
    if (text === undefined) return undefined;
    // YAML would read a placeholder at the start of a value as a map.
    const parsed = parseYaml(text.replace(/\{\{(\s*[\w.-]+\s*)\}\}/g, "\uE000$1\uE001"));
    if ("problem" in parsed) {
      this.report(file, parsed.problem);
      return undefined;
    }
    const filled = mapStrings(parsed.value, (value, path) =>
      this.fill(
        file,
        fieldName(path),
        value.replaceAll("\uE000", "{{").replaceAll("\uE001", "}}"),
        values,
      ),
    );
    return this.check(file, schema, filled);
  }

  fill(file: string, field: string, text: string, values: Placeholders): string {
    const filled = fillPlaceholders(text, values);
    for (const name of placeholdersIn(filled)) {
      this.report(file, `${field}: expected a known placeholder, found {{${name}}}`);
    }
    return filled;
  }

  check<Value>(file: string, schema: z.ZodType<Value>, input: unknown): Value | undefined {
    const { data, error } = schema.safeParse(input);
    for (const problem of error ? listProblems(error) : [])
      this.report(file, formatProblem(problem));
    return data;
  }
}

/** Copies parsed data with each string changed. A field left empty counts as absent. */
export function mapStrings(
  value: unknown,
  change: (text: string, path: PropertyKey[]) => string,
  path: PropertyKey[] = [],
): unknown {
  if (typeof value === "string") return change(value, path);
  if (Array.isArray(value)) return value.map((item, at) => mapStrings(item, change, [...path, at]));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, item]) => item !== null)
      .map(([key, item]) => [key, mapStrings(item, change, [...path, key])]),
  );
}
