import { resolve } from "node:path";
import { Command, Option } from "commander";
import { EDGE_DELAY_NOTE } from "#domain/operator/api.ts";
import { pluralise } from "#domain/text/pluralise.ts";
import { isLoopback } from "#domain/routing/addresses.ts";
import { readSeeds } from "../storage/seed.ts";
import type { CompiledContent } from "#domain/content/compiler/release.ts";
import { describePublication, publishContent } from "../content/publish.ts";
import { keptReleases, releaseToRestore, switchRelease } from "../content/releases.ts";
import { SITE_ROOT } from "../project.ts";
import { DEFAULT_STATE_FOLDER, withLocalStorage } from "../storage/local.ts";
import { deployedStore } from "../storage/remote.ts";
import type { SiteStore } from "../storage/store.ts";
import { UserError } from "../user-error.ts";
import { siteAddress } from "./connection.ts";
import { printTarget, print, printNote, table, utcMinute } from "./output.ts";

interface StorageFlags {
  remote?: boolean;
  persistTo?: string;
}

export function contentCommand(): Command {
  const group = new Command("content").description("pages, articles, translations and media");
  const onStorage = (usage: string, description: string): Command =>
    group
      .command(usage)
      .description(description)
      .addOption(new Option("--remote", "the deployed site, by Wrangler").conflicts("persistTo"))
      .option("--persist-to <folder>", "the local storage that npm start was given")
      .hook("preAction", (command) => {
        const program = group.parent;
        if (program?.getOptionValueSource("url") === "cli")
          requireAgreement(program.getOptionValue("url"), command.opts());
      });

  group
    .command("check")
    .description("check content/, locales/ and kv-seed/, and write nothing")
    .action(async () => {
      printTarget(`the files in ${SITE_ROOT}`);
      const { release } = await compile();
      readSeeds(SITE_ROOT, release.brand);
      print(`No problems: ${describeRelease(release)}, as release ${release.id}.`);
    });
  onStorage("publish", "publish the content as a new release")
    .option("--dry-run", "count what would be written, and write nothing")
    .action((flags: StorageFlags & { dryRun?: boolean }) =>
      withStore(flags, (store) => publish(store, flags.dryRun)),
    );
  onStorage("releases", "list the live release and those that it can go back to").action(
    (flags: StorageFlags) =>
      withStore(flags, async (store) => {
        const rows = (await keptReleases(store)).map((release, at) => [
          release.id,
          utcMinute(release.publishedAt),
          describeRelease(release),
          at === 0 ? "live" : "",
        ]);
        print(table([["Release", "Switched on", "Holds"], ...rows]));
      }),
  );
  onStorage("rollback [release]", "switch an earlier release on; without an id, the last one")
    .option("--dry-run", "check that it is whole, and switch nothing")
    .action((id: string | undefined, flags: StorageFlags & { dryRun?: boolean }) =>
      withStore(flags, async (store) => {
        const { live, wanted } = await releaseToRestore(store, id);
        if (flags.dryRun) return print(`Dry run: release ${wanted.id} would replace ${live.id}.`);
        await switchRelease(store, wanted, live);
        print(`Release ${wanted.id} is live in place of ${live.id}. ${EDGE_DELAY_NOTE}`);
      }),
    );
  return group;
}

/** Refuses `--url` without a matching storage option, since content is written straight to storage. */
export function requireAgreement(url: string, { remote, persistTo }: StorageFlags): void {
  const isLocal = isLoopback(siteAddress(url).hostname);
  if (isLocal ? persistTo : remote) return;
  throw new UserError(
    "Content goes straight to storage, so --url does not choose its target. Nothing was done. Leave --url out, and pass --remote for the deployed site, or --persist-to FOLDER (or nothing) for a local one.",
  );
}

async function withStore(
  { remote, persistTo = DEFAULT_STATE_FOLDER }: StorageFlags,
  work: (store: SiteStore) => Promise<void>,
): Promise<void> {
  const named = (store: SiteStore): Promise<void> => {
    printTarget(store.target);
    return work(store);
  };
  if (remote) return named(await deployedStore());
  return withLocalStorage(resolve(persistTo), ({ site }) => named(site));
}

async function compile(): Promise<CompiledContent> {
  return (await import("../content/compile.ts")).compileContent(SITE_ROOT);
}

async function publish(store: SiteStore, dryRun = false): Promise<void> {
  const content = await compile();
  if (dryRun) {
    const missing = new Set(content.entries.byKey.keys()).difference(new Set(await store.keys()));
    return print(
      `Dry run: release ${content.release.id} needs ${pluralise(missing.size, "new key")}. Nothing was written.`,
    );
  }
  const publication = await publishContent(store, content, (done, total) =>
    printNote(`Wrote ${done} of ${total} keys.`),
  );
  print(describePublication(publication, store), publication.switched ? EDGE_DELAY_NOTE : []);
}

function describeRelease({ pages, articles }: CompiledContent["release"]): string {
  return `${pluralise(Object.keys(pages).length, "page")} and ${pluralise(Object.keys(articles).length, "article")}`;
}
