import { Command } from "commander";
import { formatWithUtc, parseZonedTime, parseZone } from "#domain/operator/zoned-time.ts";
import { decimal, ZONE_OPTION } from "./arguments.ts";
import type { Connect } from "./connection.ts";
import { print, printNote } from "./output.ts";

interface Flags {
  time?: string;
  zone: string;
  country?: string;
  language?: string;
  arm?: string;
  hours: number;
}

export function previewCommand(site: Connect): Command {
  const group = new Command("preview").description("the site as someone else will see it");
  group
    .command("create")
    .description("print a signed link that shows the site, drafts included, and counts nothing")
    .argument("[path]", "the page to open", "/")
    .option("--time <time>", 'the moment to show, such as "2026-11-27 09:00"')
    .option(...ZONE_OPTION)
    .option("--country <code>", "the visitor's country, such as DE")
    .option("--language <code>", "a language, active or not")
    .option("--arm <name>", "an experiment's arm, as EXPERIMENT.ARM")
    .option("--hours <number>", "how long the link works, up to 720", decimal, 24)
    .action(async (path: string, { time: typed, zone: typedZone, ...options }: Flags) => {
      const client = site();
      const zone = parseZone(typedZone);
      const time = typed === undefined ? undefined : parseZonedTime(typed, zone);
      const { url, expiresAt } = await client.preview({ ...options, path, time });
      print(url);
      if (time !== undefined) printNote(`It shows the site at ${formatWithUtc(time, zone)}.`);
      printNote(`Anyone with the link can use it until ${formatWithUtc(expiresAt, zone)}.`);
    });
  return group;
}
