import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { inProject, PROJECT_ROOT } from "#ops/project.ts";
import { ADMIN_TOKEN } from "./server.ts";

/** Runs one of the project's scripts as npm would, with none of this machine's credentials. */
export function runScript(script, words, variables = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|CF_|CLOUDFLARE_|ADMIN_TOKEN|INIT_CWD)/i.test(name),
  );
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      ["--disable-warning=ExperimentalWarning", inProject(script), ...words],
      {
        cwd: PROJECT_ROOT,
        env: { ...Object.fromEntries(inherited), ...variables },
        maxBuffer: 1e8,
      },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** Splits a command as a shell would. A list is taken as it is. */
function splitCommand(command) {
  if (Array.isArray(command)) return command;
  return Array.from(command.matchAll(/'([^']*)'|\S+/g), ([word, quoted]) => quoted ?? word);
}

/** An operator in Los Angeles, in a folder of their own. Each command gets `origin` as its --url. */
export function createOperator(origin) {
  const folder = mkdtempSync(join(tmpdir(), "operator-"));
  const run = (command, variables = {}) =>
    runScript("ops/cli/main.ts", [...splitCommand(command), ...(origin ? ["--url", origin] : [])], {
      ADMIN_TOKEN,
      OPERATOR: "Zoë",
      INIT_CWD: folder,
      TZ: "America/Los_Angeles",
      ...variables,
    });
  return {
    run,
    file: (name) => join(folder, name),
    /** The standard output of a command that must succeed and name its target. */
    async does(command, variables) {
      const { code, stdout, stderr } = await run(command, variables);
      expect(code, stderr).toBe(0);
      expect(stderr).toMatch(origin ? `Target: ${origin} (this machine)\n` : /^Target: /);
      return stdout;
    },
    /** The standard error of a command that must fail without a stack trace. */
    async fails(command, variables) {
      const { code, stderr } = await run(command, variables);
      expect(code).toBe(1);
      expect(stderr).not.toMatch(/\n\s+at /);
      return stderr;
    },
    leave: () => rmSync(folder, { recursive: true, force: true }),
  };
}
