import { readSeeds, seedConfig, type Seed } from "../storage/seed.ts";
import { compileContent } from "../content/compile.ts";
import { describePublication, publishContent } from "../content/publish.ts";
import { readLiveRelease } from "../content/releases.ts";
import { SITE_ROOT } from "../project.ts";
import { migrateLocalDatabase, withLocalStorage } from "../storage/local.ts";
import { UserError } from "../user-error.ts";

/** Migrates D1, seeds what is absent and publishes the content. Gives the seeds that differ from what is stored. */
export async function prepareLocalSite(folder: string, root = SITE_ROOT): Promise<Seed[]> {
  return withLocalStorage(folder, async ({ site, db }) => {
    await migrateLocalDatabase(db, folder);
    try {
      const content = await compileContent(root);
      const { differing } = await seedConfig(site, readSeeds(root, content.release.brand));
      const publication = await publishContent(site, content);
      if (publication.switched) console.log(describePublication(publication, site));
      return differing;
    } catch (error) {
      // A mistake in a content file must not stop a server that has an earlier release.
      if (!(error instanceof UserError) || !(await readLiveRelease(site))) throw error;
      console.error(`${error.message}\nThe last good release stays live.`);
      return [];
    }
  });
}
