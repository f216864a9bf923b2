import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseEnv } from "node:util";
import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { inProject } from "../project.ts";
import { GENERATED_SECRETS, newSecret } from "../secrets.ts";
import { readTextFile } from "../text-file.ts";
import { listFromWrangler } from "../wrangler.ts";
import type { Account } from "./account.ts";
import { boundConfig, type Unbound } from "./provision.ts";

/** Beside wrangler.toml, whose paths it shares. An id in that file would also rename local storage. */
const BOUND_CONFIG = inProject(".wrangler-deploy.json");

export const DEPLOYED_BUILD = { SITE_BUILD: "deployed" };

/** The names of the deployed Worker's secrets. Undefined when there is no such Worker. */
export async function deployedSecrets({ run }: Account): Promise<string[] | undefined> {
  try {
    const secrets = await listFromWrangler(run, ["secret", "list"], z.object({ name: z.string() }));
    return secrets.map(({ name }) => name);
  } catch (error) {
    if (/Worker "[^"]+" not found/.test(errorMessage(error))) return undefined;
    throw error;
  }
}

/** Deploys the Worker together with the secrets that it lacks, so that it never runs without them. */
export async function deployWorker(
  account: Account,
  unbound: Unbound,
  existingSecrets: readonly string[],
): Promise<void> {
  const missing = GENERATED_SECRETS.filter((name) => !existingSecrets.includes(name));
  const secrets = Object.fromEntries(missing.map((name) => [name, newSecret(name)]));
  // Variables set in the dashboard, such as CONSOLE_HOST, would otherwise be dropped.
  const words = ["deploy", "--keep-vars"];
  // `npm start` shares dist/, and could mark the build as local while this one is under way.
  words.push("--var", "SITE_MODE:production");
  const folder = mkdtempSync(join(tmpdir(), "deploy-"));
  try {
    if (missing.length > 0) {
      keepSecrets(account.secretsFile, secrets);
      account.report(`Generated ${missing.join(", ")} into ${basename(account.secretsFile)}.`);
      const file = join(folder, "secrets.json");
      writeFileSync(file, JSON.stringify(secrets), { mode: 0o600 });
      words.push("--secrets-file", file);
    }
    if (unbound.namespaceId || unbound.databaseId) {
      writeFileSync(BOUND_CONFIG, JSON.stringify(boundConfig(account.config, unbound)));
      words.push("--config", BOUND_CONFIG);
    }
    await account.show(words, DEPLOYED_BUILD);
  } finally {
    for (const path of [folder, BOUND_CONFIG]) rmSync(path, { recursive: true, force: true });
  }
}

function keepSecrets(file: string, secrets: Record<string, string>): void {
  const all = { ...(existsSync(file) && parseEnv(readTextFile(file))), ...secrets };
  const lines = Object.entries(all).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(file, lines.join(""), { mode: 0o600 });
}
