import { readdirSync } from "node:fs";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { EDGE_DELAY_NOTE } from "#domain/operator/api.ts";
import { readSeeds, seedConfig, type Seed } from "../storage/seed.ts";
import { compileContent } from "../content/compile.ts";
import { describePublication, activateRelease, uploadContent } from "../content/publish.ts";
import { readLiveRelease } from "../content/releases.ts";
import { inProject, SITE_ROOT } from "../project.ts";
import { GENERATED_SECRETS } from "../secrets.ts";
import { remoteStore } from "../storage/remote.ts";
import type { RunWrangler, WranglerConfig } from "../wrangler.ts";
import { provision, storageNames, type Account } from "./provision.ts";
import { DEPLOYED_BUILD, deployedSecrets, deployWorker } from "./worker.ts";

export interface Built {
  content: CompiledContent;
  seeds: Seed[];
}

/** Runs every local check first, so that a failure leaves Cloudflare untouched. */
export async function build(run: RunWrangler): Promise<Built> {
  const content = await compileContent(SITE_ROOT);
  const seeds = readSeeds(SITE_ROOT, content.release.brand);
  await run(["deploy", "--dry-run"], DEPLOYED_BUILD);
  return { content, seeds };
}

/** Each step leaves a live site whole, and can be run again after a failure. */
export async function deploy({ content, seeds }: Built, account: Account): Promise<void> {
  const { config, run, report } = account;
  const secrets = await deployedSecrets(account);
  const unbound = await provision(account, secrets !== undefined);
  const store = remoteStore(run, config.name, unbound.namespaceId);

  report("Migrating the database.");
  await run(["d1", "migrations", "apply", "DB", "--remote"]);

  report("Seeding the configuration that is absent.");
  const { written, differing } = await seedConfig(store, seeds);
  for (const { file } of written) report(`Seeded ${file}.`);
  for (const { file } of differing) report(`${file} differs from the stored value, which stays.`);

  const stored = await uploadContent(store, content, (done, total) =>
    report(`Wrote ${done} of ${total} content keys.`),
  );
  const switchContent = async (): Promise<void> =>
    report(describePublication(await activateRelease(store, content, stored), store));

  // On a first deploy the content comes first, so that the Worker has something to serve.
  // Later it comes last, since the running Worker may not know its section types.
  const isServing = secrets !== undefined && (await readLiveRelease(store)) !== undefined;
  if (!isServing) await switchContent();
  await deployWorker(account, unbound, secrets ?? []);
  if (isServing) await switchContent();
  report(`Deployed. ${EDGE_DELAY_NOTE} Next: npm run ops -- doctor --url https://HOST`);
}

export function describePlan({ content, seeds }: Built, config: WranglerConfig): string[] {
  const { namespace, database } = storageNames(config);
  const steps = [
    `Provision the KV namespace ${namespace} and the D1 database ${database}, unless the Worker has its storage.`,
    `Migrate the database with those not yet applied of: ${readdirSync(inProject("migrations")).join(", ")}.`,
    `Seed the documents that are absent, of: ${seeds.map(({ name }) => name).join(", ")}.`,
    `Upload those that are missing of ${content.entries.byKey.size} content keys.`,
    `Deploy the Worker ${config.name}, generating those that it lacks of: ${GENERATED_SECRETS.join(", ")}.`,
    `Publish release ${content.release.id}. On a first deploy, this comes before the Worker.`,
  ];
  return [
    "The content is sound and the Worker builds. A deploy would go on to:",
    ...steps.map((step, at) => `  ${at + 1}. ${step}`),
    "Dry run: nothing was sent to Cloudflare.",
  ];
}
