import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { errorMessage } from "#domain/errors.ts";
import { asData, asText, isData, mendSpaces, plainKey, YAML_OPTIONS, type Data } from "./data.ts";
import { quote, Skip } from "./findings.ts";

const FENCED =
  /^\s*(---|\+\+\+)(?:ya?ml|toml|json)?[ \t]*\n((?:[^]*?\n)??)(?:\1-*|\.\.\.)[ \t]*(?:\n|$)/;
const JSON_HEAD = /^\s*\{\s*"(?:[^\n]*\}|[^]*?\n\})[ \t]*(?:\n|$)/;
/** A value without quotes that holds ": ", or starts with a sign that YAML reserves. */
const UNQUOTED = /^([\w-]+: +)([^\s"'[{|>&].*: .*|[@`%*].*)$/gm;

/** A post's front matter, which remembers the fields that nothing has asked for. */
export class FrontMatter {
  readonly data: Data;
  /** Empty for a file that has none. */
  readonly source: string;
  readonly #unused: Set<string>;

  constructor(data: Data, source: string) {
    this.data = data;
    this.source = source;
    this.#unused = new Set(Object.keys(data).filter((key) => !isEmpty(data[key])));
  }

  /** The first of these fields that `read` makes something of, in any spelling. */
  take<Value>(
    names: string,
    read: (value: unknown) => Value | undefined,
  ): { value: Value; line: number } | undefined {
    for (const name of names.split(" ").map(plainKey))
      for (const key of Object.keys(this.data).filter((one) => plainKey(one) === name)) {
        const value = isEmpty(this.data[key]) ? undefined : read(this.data[key]);
        if (value === undefined || value === "") continue;
        this.#unused.delete(key);
        return { value, line: this.#findLine(key) };
      }
    return undefined;
  }

  text(names: string): string {
    return this.take(names, asText)?.value ?? "";
  }

  listUnused(): { key: string; line: number }[] {
    return Array.from(this.#unused, (key) => ({ key, line: this.#findLine(key) }));
  }

  #findLine(key: string): number {
    const lines = this.source.split("\n");
    const find = (start: RegExp): number =>
      lines.findIndex((line) => start.exec(line)?.[1]?.trim() === key) + 1;
    return find(/^["'[]*([^\s"':=\]][^"':=\]]*)/) || find(/^\s*["']?([^"':=]+)/) || 1;
  }
}

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return value === undefined || value === null || ["", "~", "null"].includes(value as string);
}

/** Reads YAML, TOML or JSON at the top of a file. The body is what follows its `source`. */
export function readFrontMatter(text: string): FrontMatter {
  const [fenced, fence, inside = ""] = FENCED.exec(text) ?? [];
  const source = fenced ?? JSON_HEAD.exec(text)?.[0] ?? "";
  if (!source && /^\s*(---|\+\+\+)[ \t]*\n[\w-]+ ?[:=]/.test(text))
    throw new Skip("its front matter has no closing line");
  try {
    const isToml = fence === "+++" || source.trimStart().startsWith("---toml");
    const data = isToml ? parseToml(inside) : readYaml(mendSpaces(fenced ? inside : source));
    if (data && !isData(data)) throw new Error("expected fields such as title");
    return new FrontMatter(asData(data), source);
  } catch (error) {
    const [cause = ""] = errorMessage(error).split("\n");
    throw new Skip(`its front matter cannot be read: ${quote(cause).replace(/:$/, "")}`);
  }
}

function readYaml(text: string): unknown {
  // Every value stays text, so that the title 1.10 does not become 1.1.
  const options = { ...YAML_OPTIONS, schema: "failsafe" };
  // The line before it stands for the fence, so that an error names the file's line.
  try {
    return parseYaml(`\n${text}`, options);
  } catch {
    const quoted = text.replace(UNQUOTED, (_, key, value) => key + JSON.stringify(value.trim()));
    return parseYaml(`\n${quoted.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))}`, options);
  }
}
