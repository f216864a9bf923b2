import { Command } from "commander";
import { listArms } from "#domain/analytics/experiments.ts";
import { UserError } from "../user-error.ts";
import { findById, JSON_OPTION } from "./arguments.ts";
import type { Connect } from "./connection.ts";
import { openDocument } from "./documents.ts";
import { indented, print, printJson, table } from "./output.ts";
import { saveFields, savingCommand, type Field, type SaveFlags } from "./saving.ts";

export function experimentCommand(site: Connect): Command {
  const group = new Command("experiment").description("tests of one page against another");
  group
    .command("list")
    .description("list the experiments and their arms; report shows the results")
    .option(...JSON_OPTION)
    .action(async ({ json }: { json?: boolean }) => {
      const { experiments } = (await openDocument(site(), "experiments")).value;
      if (json) return printJson(experiments);
      if (experiments.length === 0) print("There are no experiments.");
      for (const experiment of experiments) {
        const { id, path, active } = experiment;
        const arms = listArms(experiment);
        const rows = arms.map(({ name, weight, page }) => [name, `weight ${weight}`, page]);
        print(`${id} on ${path} (${active ? "running" : "stopped"})`, indented(table(rows)));
      }
    });
  const change = (id: string, flags: SaveFlags, fields: Field[]): Promise<void> =>
    saveFields(site(), "experiments", flags, ({ experiments }) => {
      findById("experiment", id, experiments);
      return fields.map(([path, value]) => [["experiments", id, ...path], value]);
    });
  savingCommand(group, "start <id>", "start an experiment").action((id: string, flags: SaveFlags) =>
    change(id, flags, [[["active"], true]]),
  );
  savingCommand(group, "stop <id>", "stop an experiment").action((id: string, flags: SaveFlags) =>
    change(id, flags, [[["active"], false]]),
  );
  savingCommand(group, "weigh <id> <weights...>", "set weights, as control=90 variant=10").action(
    (id: string, weights: string[], flags: SaveFlags) =>
      change(id, flags, weights.map(parseWeight)),
  );
  return group;
}

function parseWeight(typed: string): Field {
  const [, arm, weight] = /^([\w-]+)=(\d+(?:\.\d+)?)%?$/.exec(typed) ?? [];
  if (!arm) throw new UserError(`Expected an arm's weight such as control=90, found "${typed}".`);
  return [["arms", arm, "weight"], Number(weight)];
}
