import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createOperator, runScript } from "../support/command-line.ts";
import { findMissing, findMissingFields } from "./support/fields.ts";
import { PROJECT, readFixture } from "./support/fixture.ts";
import { siteForFile, VARIABLES } from "./support/site.ts";

const { scripts } = JSON.parse(readFileSync(join(PROJECT, "package.json"), "utf8"));

const findScript = (name) => scripts[name].split(" ").at(-1);

/** Each spelling of a flag and whether it takes a value: `-o, --output <file>` gives `-o <` and `--output <`. */
function listFlags(declarations) {
  return declarations.flatMap((declaration) => {
    const value = /[<[]/.exec(declaration)?.[0] ?? "";
    return declaration.match(/(?<!\S)-[\w-]+/g).map((flag) => `${flag} ${value}`);
  });
}

const isOptional = (argument) => argument.startsWith("[");

/** Whether all that could be typed for the released argument can still be typed. */
function accepts(current, released) {
  if (!released) return isOptional(current);
  if (!current || (isOptional(released) && !isOptional(current))) return false;
  return current.includes("...") || !released.includes("...");
}

describe.concurrent("npm scripts", () => {
  // A blank site comes without the benchmarks.
  const offered = Object.entries(readFixture("offered/scripts.json")).filter(
    ([name]) => name !== "bench" || existsSync(join(PROJECT, "tests/bench")),
  );
  test.for(offered)("%s keeps %j", async ([name, words]) => {
    expect(scripts).toHaveProperty(name);
    const { stdout, stderr } =
      words.length > 0 ? await runScript(findScript(name), ["--help"]) : {};
    const help = `${stdout} ${stderr}`;
    expect(findMissing(words, help.split(/[^\w-]+/))).toEqual([]);
  });
});

describe("npm run ops", () => {
  const commands = readFixture("offered/commands.json");
  let helps;
  beforeAll(async () => {
    const words = [join(PROJECT, findScript("ops")), ...commands.map(({ command }) => command)];
    helps = (await runScript("tests/released/support/print-help.ts", words)).stdout.split("\f");
  });

  test.for(commands)("$command keeps its arguments and flags", (released) => {
    const help = helps[commands.indexOf(released)];
    const [usage] = help.split("\n");
    expect(`${usage} `).toContain(` ${released.command} `);

    const current = usage.replace("[options]", "").match(/[<[]\S+/g) ?? [];
    const length = Math.max(current.length, released.arguments.length);
    const accepted = Array.from({ length }, (_, at) =>
      accepts(current[at], released.arguments[at]),
    );
    expect(accepted, usage).not.toContain(false);

    const flags = listFlags(help.match(/(?<=^ {2})-\S+( \S+)*/gm));
    expect(findMissing(listFlags(released.flags), flags)).toEqual([]);
    expect(findMissing(released.choices, help.split(/[^\w-]+/))).toEqual([]);
  });
});

describe("JSON output", () => {
  const site = siteForFile();
  let operator;
  beforeAll(() => void (operator = createOperator(site.origin, { inProcess: true })));
  afterAll(() => operator?.leave());

  test.for(readFixture("offered/command-output.json"))(
    "$command keeps its fields",
    async (released) => {
      const { code, stdout, stderr } = await operator.run(released.command, VARIABLES);
      expect(code, stderr).toBe(released.code);
      expect(findMissingFields(released.fields, JSON.parse(stdout))).toEqual([]);
    },
  );
});
