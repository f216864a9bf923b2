import { Command } from "commander";
import { KEEP_CONSOLE_OPTION, KEEP_GIT_OPTION, type Settlement } from "../content/console-edits.ts";
import { refuseSwallowedOptions } from "../npm-options.ts";
import { inProject } from "../project.ts";
import { reportFailure } from "../user-error.ts";
import { readWranglerConfig, runWrangler, showWrangler } from "../wrangler.ts";
import { build, deploy, describePlan } from "./steps.ts";

await new Command("npm run deploy --")
  .description("Builds the site and puts it on Cloudflare, in an order that keeps it whole.")
  .option("--dry-run", "build and check everything, print the steps, and contact nobody")
  .option(...KEEP_GIT_OPTION)
  .option(...KEEP_CONSOLE_OPTION)
  .action(async ({ dryRun, ...settlement }: Settlement & { dryRun?: boolean }) => {
    refuseSwallowedOptions("deploy", process.env);
    const config = await readWranglerConfig();
    console.error(`Target: the Worker ${config.name} on Cloudflare${dryRun ? " (dry run)" : ""}`);
    console.log("Checking the content and building the Worker.");
    const built = await build(runWrangler);
    if (dryRun) return console.log(describePlan(built, config).join("\n"));
    const account = {
      config,
      run: runWrangler,
      show: showWrangler,
      report: console.log,
      secretsFile: inProject(".deployed.vars"),
    };
    await deploy(built, account, settlement);
  })
  .parseAsync()
  .catch(reportFailure);
