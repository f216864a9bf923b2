import { Command } from "commander";
import { listArms } from "#domain/analytics/experiments.ts";
import type { OperatorClient } from "#domain/operator/client.ts";
import { UserError } from "../user-error.ts";
import { JSON_OPTION, notAmong } from "./arguments.ts";
import type { Connect } from "./connection.ts";
import { openDocument } from "./documents.ts";
import type { FieldPath } from "./field-path.ts";
import { indented, print, printJson, table } from "./output.ts";
import { saveFields, savingCommand, type SaveFlags } from "./saving.ts";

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
        const arms = listArms(experiment).map((arm) => [
          arm.name,
          `weight ${arm.weight}`,
          arm.page,
        ]);
        print(`${id} on ${path} (${active ? "running" : "stopped"})`, indented(table(arms)));
      }
    });
  savingCommand(group, "start <id>", "start an experiment").action((id: string, flags: SaveFlags) =>
    change(site(), id, [[["active"], true]], flags),
  );
  savingCommand(group, "stop <id>", "stop an experiment").action((id: string, flags: SaveFlags) =>
    change(site(), id, [[["active"], false]], flags),
  );
  savingCommand(group, "weigh <id> <weights...>", "set weights, as control=90 alternate=10").action(
    (id: string, weights: string[], flags: SaveFlags) =>
      change(site(), id, weights.map(weightOf), flags),
  );
  return group;
}

function weightOf(typed: string): [FieldPath, number] {
  const [, arm, weight] = /^([\w-]+)=(\d+(?:\.\d+)?)%?$/.exec(typed) ?? [];
  if (!arm) throw new UserError(`Expected an arm's weight such as control=90, found "${typed}".`);
  return [["arms", arm, "weight"], Number(weight)];
}

async function change(
  client: OperatorClient,
  id: string,
  fields: readonly [FieldPath, unknown][],
  flags: SaveFlags,
): Promise<void> {
  const { stored, value } = await openDocument(client, "experiments");
  const known = value.experiments.map((experiment) => experiment.id);
  if (!known.includes(id)) throw notAmong("experiment", id, known);
  await saveFields(
    client,
    stored,
    fields.map(([path, one]) => [["experiments", id, ...path], one]),
    flags,
  );
}
