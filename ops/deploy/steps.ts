import { readdirSync } from "node:fs";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { EDGE_DELAY_NOTE } from "#domain/operator/api.ts";
import { readSeeds, seedConfig, type Seed } from "../storage/seed.ts";
import { readLiveRelease } from "#domain/releases/head.ts";
import { compileDocuments, readCheckout, type Checkout } from "../content/compile.ts";
import type { Settlement } from "../content/console-edits.ts";
import { describePublication, publishContent } from "../content/publish.ts";
import { inProject, SITE_ROOT } from "../project.ts";
import { GENERATED_SECRETS } from "../secrets.ts";
import { remoteStore } from "../storage/remote.ts";
import type { RunWrangler, WranglerConfig } from "../wrangler.ts";
import { provision, storageNames, type Account } from "./provision.ts";
import { DEPLOYED_BUILD, deployedSecrets, deployWorker } from "./worker.ts";

export interface Built {
  checkout: Checkout;
  /** The checkout by itself, without the console's edits. */
  content: CompiledContent;
  seeds: Seed[];
}

/** Runs every local check first, so that a failure leaves Cloudflare untouched. */
export async function build(run: RunWrangler): Promise<Built> {
  const checkout = await readCheckout(SITE_ROOT);
  const content = await compileDocuments(checkout);
  const seeds = readSeeds(SITE_ROOT, content.release.brand);
  await run(["deploy", "--dry-run"], DEPLOYED_BUILD);
  return { checkout, content, seeds };
}

/** Each step leaves a live site whole, and can be run again after a failure. */
export async function deploy(
  { checkout, seeds }: Built,
  account: Account,
  settlement: Settlement = {},
): Promise<void> {
  const { config, run, report } = account;
  const secrets = await deployedSecrets(account);
  const unbound = await provision(account, secrets !== undefined);
  const store = remoteStore(run, config.name, unbound.namespaceId);

  report("Migrating the database.");
  await store.migrate();

  report("Seeding the configuration that is absent.");
  const { written, differing } = await seedConfig(store, seeds);
  for (const { file } of written) report(`Seeded ${file}.`);
  for (const { file } of differing) report(`${file} differs from the stored value, which stays.`);

  // On a first deploy the content comes first, so that the Worker has something to serve.
  // Later it comes last, since the running Worker may not know its section types.
  const isServing = secrets !== undefined && (await readLiveRelease(store)) !== undefined;
  const switchWorker = (): Promise<void> => deployWorker(account, unbound, secrets ?? []);
  const publication = await publishContent(store, checkout, {
    ...settlement,
    command: "npm run deploy --",
    onProgress: (done, total) => report(`Wrote ${done} of ${total} content keys.`),
    ...(isServing && { beforeSwitch: switchWorker }),
  });
  report(describePublication(publication, store));
  if (!isServing) await switchWorker();
  report(`Deployed. ${EDGE_DELAY_NOTE} Next: npm run ops -- doctor --url https://HOST`);
}

export function describePlan({ content, seeds }: Built, config: WranglerConfig): string[] {
  const { namespace, database } = storageNames(config);
  const steps = [
    `Provision the KV namespace ${namespace} and the D1 database ${database}, unless the Worker has its storage.`,
    `Migrate the database with those not yet applied of: ${readdirSync(inProject("migrations")).join(", ")}.`,
    `Seed the documents that are absent, of: ${seeds.map(({ name }) => name).join(", ")}.`,
    `Merge in the console's edits. Upload those that are missing of ${content.entries.byKey.size} content keys.`,
    `Deploy the Worker ${config.name}, generating those that it lacks of: ${GENERATED_SECRETS.join(", ")}.`,
    `Publish release ${content.release.id}. On a first deploy, this comes before the Worker.`,
  ];
  return [
    "The content is sound and the Worker builds. A deploy would go on to:",
    ...steps.map((step, at) => `  ${at + 1}. ${step}`),
    "Dry run: nothing was sent to Cloudflare.",
  ];
}
