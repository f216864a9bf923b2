import { readLiveRelease } from "#domain/releases/head.ts";
import { readCheckout } from "../content/compile.ts";
import { describePublication, publishContent } from "../content/publish.ts";
import { SITE_ROOT } from "../project.ts";
import { withLocalStorage } from "../storage/local.ts";
import { readSeeds, seedConfig, type Seed } from "../storage/seed.ts";
import { UserError } from "../user-error.ts";

/** Migrates D1, seeds what is absent and publishes the content. Gives the seeds that differ from what is stored. */
export async function prepareLocalSite(folder: string, root = SITE_ROOT): Promise<Seed[]> {
  return withLocalStorage(folder, async (store) => {
    await store.migrate();
    let differing: Seed[] = [];
    try {
      const publication = await publishContent(store, await readCheckout(root), {
        command: `npm run ops -- content publish --persist-to ${folder}`,
        async beforeSwitch({ brand }) {
          ({ differing } = await seedConfig(store, readSeeds(root, brand)));
        },
      });
      if (publication.switched || publication.warnings.length > 0)
        console.log(describePublication(publication, store));
    } catch (error) {
      // A mistake in a content file must not stop a server that has an earlier release.
      if (!(error instanceof UserError) || !(await readLiveRelease(store))) throw error;
      console.error(`${error.message}\nThe last good release stays live.`);
    }
    return differing;
  });
}
