import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { ensureChromium } from "./chromium.ts";
import { inProject, PROJECT_ROOT } from "./project.ts";
import { reportFailure, UserError } from "./user-error.ts";

const CHECKS = ["oxfmt --check", "oxlint --deny-warnings", "tsc --build", "knip --no-config-hints"];

function run(command: string, words: readonly string[]): void {
  console.log(`\n> ${[command, ...words].join(" ")}`);
  const PATH = inProject("node_modules", ".bin") + delimiter + process.env["PATH"];
  const { status } = spawnSync(command, words, {
    cwd: PROJECT_ROOT,
    stdio: "inherit",
    shell: process.platform === "win32",
    env: { ...process.env, PATH },
  });
  if (status !== 0) throw new UserError(`\n${command} failed.`);
}

// With arguments, such as a file's name, only those tests run.
try {
  const filters = process.argv.slice(2);
  for (const [command = "", ...words] of filters.length > 0
    ? []
    : CHECKS.map((check) => check.split(" ")))
    run(command, words);
  ensureChromium();
  run("vitest", ["run", ...filters]);
} catch (error) {
  reportFailure(error);
}
