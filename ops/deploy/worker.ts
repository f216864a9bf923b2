import { rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { withJsonFile } from "../files.ts";
import { inProject } from "../project.ts";
import { GENERATED_SECRETS, newSecret, readLocalSecrets } from "../secrets.ts";
import { listFromWrangler } from "../wrangler.ts";
import { boundConfig, type Account, type UnboundIds } from "./provision.ts";

/** A copy of wrangler.toml with the ids. In the original they would also rename the local storage. */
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
  unbound: UnboundIds,
  existingSecrets: readonly string[],
): Promise<void> {
  const missing = GENERATED_SECRETS.filter((name) => !existingSecrets.includes(name));
  const secrets = Object.fromEntries(missing.map((name) => [name, newSecret(name)]));
  // Variables set in the dashboard, such as CONSOLE_HOST, would otherwise be dropped.
  const args = ["deploy", "--keep-vars"];
  // `npm start` shares dist/, and could mark the build as local while this one is under way.
  args.push("--var", "SITE_MODE:production");
  const deploy = (...more: string[]): Promise<void> =>
    account.show([...args, ...more], DEPLOYED_BUILD);
  try {
    if (unbound.namespaceId || unbound.databaseId) {
      writeFileSync(BOUND_CONFIG, JSON.stringify(boundConfig(account.config, unbound)));
      args.push("--config", BOUND_CONFIG);
    }
    if (missing.length === 0) return await deploy();
    keepSecrets(account.secretsFile, secrets);
    account.report(`Generated ${missing.join(", ")} into ${basename(account.secretsFile)}.`);
    await withJsonFile(secrets, (file) => deploy("--secrets-file", file));
  } finally {
    rmSync(BOUND_CONFIG, { force: true });
  }
}

function keepSecrets(file: string, secrets: Record<string, string>): void {
  const all = { ...readLocalSecrets(file), ...secrets };
  const lines = Object.entries(all).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(file, lines.join(""), { mode: 0o600 });
}
