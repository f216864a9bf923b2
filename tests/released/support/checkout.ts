import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { expect } from "vitest";
import { runScript } from "../../support/command-line.ts";
import { fixturePath, PROJECT } from "./fixture.ts";

/** The current code around the released site's own files, as a company has it after an upgrade. */
export function createCheckout() {
  const folder = mkdtempSync(join(tmpdir(), "released-checkout-"));
  cpSync(fixturePath("site"), folder, { recursive: true });
  const left = [...readdirSync(folder), ".git", ".wrangler", ".dev.vars", ".deployed.vars"];
  for (const entry of readdirSync(PROJECT, { withFileTypes: true })) {
    if (left.includes(entry.name)) continue;
    const [from, to] = [join(PROJECT, entry.name), join(folder, entry.name)];
    // The command line finds the project from its own real path, so a link to it would not do.
    if (entry.isFile() || entry.name === "ops") cpSync(from, to, { recursive: true });
    else symlinkSync(from, to, "junction");
  }
  return {
    file: (name) => join(folder, name),
    /** The output of an `npm run ops` command that must succeed. */
    async ops(...words) {
      const script = relative(PROJECT, join(folder, "ops", "cli", "main.ts"));
      const { code, stdout, stderr } = await runScript(script, words);
      expect(code, stderr).toBe(0);
      return stdout;
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
