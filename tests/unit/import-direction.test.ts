import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "#ops/project.ts";

const REFUSED = [
  ["domain", "#worker/app.ts"],
  ["domain", "../client/page/state.ts"],
  ["domain", "#ops/project.ts"],
  ["domain", "node:fs"],
  ["client", "#worker/app.ts"],
  ["client", "../ops/project.ts"],
  ["worker", "#ops/project.ts"],
  ["worker", "../ops/project.ts"],
  ["worker", "#client/page/state.ts"],
  ["worker", "../../client/page/state.ts"],
  ["worker", "#client/consent/store.ts"],
  ["worker", "hono/cookie"],
  ["ops", "#worker/app.ts"],
  ["ops", "#client/page/state.ts"],
];
const ALLOWED = [
  ["worker", "#domain/time.ts"],
  ["worker", "#client/consent/views/banner.tsx"],
  ["worker", "#client/router/location.tsx"],
  ["client", "#domain/time.ts"],
  ["ops", "#domain/time.ts"],
];

test("the linter lets imports point one way only", () => {
  const folder = mkdtempSync(join(tmpdir(), "site-lint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(inProject(".oxlintrc.json"), join(folder, ".oxlintrc.json"));
  const cases = [...REFUSED, ...ALLOWED];
  for (const [at, [from, target]] of cases.entries()) {
    mkdirSync(join(folder, from), { recursive: true });
    writeFileSync(join(folder, from, `case-${at}.ts`), `export { thing } from "${target}";\n`);
  }

  const { stdout } = spawnSync(
    process.execPath,
    [inProject("node_modules", "oxlint", "bin", "oxlint"), "--format", "unix"],
    { cwd: folder, encoding: "utf8" },
  );
  expect(
    cases.filter((_, at) => new RegExp(`case-${at}\\.ts.*no-restricted-imports`).test(stdout)),
  ).toEqual(REFUSED);
});
