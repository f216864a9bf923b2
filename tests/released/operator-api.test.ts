import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import * as api from "#domain/operator/api.ts";
import * as client from "#domain/operator/client.ts";
import { findMissingFields } from "./support/fields.ts";
import { PROJECT, readFixture } from "./support/fixture.ts";
import { CONSOLE, siteForFile, VARIABLES } from "./support/site.ts";

/** They run in order: a save builds on the one before it, and the restore comes last. */
const calls = readFixture("offered/operator-api.json");
const offered = readFixture("offered/exports.json");

const send = (site, path, init) =>
  site.fetch(CONSOLE + path, {
    ...init,
    headers: { ...init.headers, Origin: CONSOLE, Authorization: `Bearer ${VARIABLES.ADMIN_TOKEN}` },
  });

describe("the requests of the released client", () => {
  const site = siteForFile();

  test.for(calls)("$method $path answers $status with every field", async (call) => {
    const headers = { Accept: "application/json", "Content-Type": "application/json" };
    const response = await send(site, call.path, { method: call.method, body: call.body, headers });
    const answer = await response.json();
    expect([response.status, answer.outcome]).toEqual([call.status, call.outcome]);
    expect(findMissingFields(call.fields, answer)).toEqual([]);
  });
});

describe("the current client, called as the released one was", () => {
  const site = siteForFile();
  const operator = new client.OperatorClient((path, init) => send(site, path, init));

  test.for(calls)("$call ends in $status with every field", async (call) => {
    const [status, answer] = await operator[call.call](...call.arguments).then(
      (result) => [200, result],
      (error) => {
        expect(error).toBeInstanceOf(client.OperatorError);
        return [error.status, { error: error.message, problems: error.problems }];
      },
    );
    expect([status, answer.outcome]).toEqual([call.status, call.outcome]);
    expect(findMissingFields(call.fields, answer)).toEqual([]);
  });
});

test("api.ts keeps its constants", () => {
  const { BACKUP_TABLES, ...values } = offered["api.ts"].values;
  expect({ ...api }).toMatchObject({
    ...values,
    BACKUP_TABLES: expect.arrayContaining(BACKUP_TABLES),
  });
});

test("api.ts and client.ts keep their types, each with its members", () => {
  const lines = Object.entries(offered).flatMap(([file, { classes, types }]) => [
    `import type { ${[...classes, ...Object.keys(types)]} } from "#domain/operator/${file}";`,
    ...Object.entries(types).flatMap(([type, members]) =>
      members.map((member) => `export type ${type}_${member} = ${type}["${member}"];`),
    ),
  ]);
  // Inside the project, where `#domain` resolves.
  const folder = mkdtempSync(join(PROJECT, ".cache", "released-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "consumer.ts"), lines.join("\n"));
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({
      extends: "../../tsconfig.base.json",
      compilerOptions: { noUnusedLocals: false, lib: ["esnext"], types: ["node"] },
    }),
  );
  const tsc = join(PROJECT, "node_modules", "typescript", "bin", "tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "--project", folder], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
