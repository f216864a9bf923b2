import { configKey, parseDocument, type Documents } from "#domain/config/documents.ts";
import type { ContentProblem } from "#domain/content/compiler/documents.ts";
import type { Manifest } from "#domain/content/compiler/manifest.ts";
import { checkQuotes, checkSettingQuotes } from "#domain/content/compiler/plan-quotes.ts";
import type { StoredDocument } from "#domain/operator/api.ts";
import type { AppContext } from "../middleware/context.ts";
import { compileChanges } from "./compile.ts";
import { planLaunch } from "./launch-plan.ts";
import { onLive, readJson } from "./live.ts";

type Shop = Pick<Documents, "pricing" | "campaigns">;

function checkAllQuotes(
  manifest: Pick<Manifest, "quotes">,
  { pricing, campaigns }: Shop,
): ContentProblem[] {
  return [
    ...checkSettingQuotes(configKey("pricing"), pricing, pricing),
    ...checkSettingQuotes(configKey("campaigns"), campaigns, pricing),
    ...checkQuotes(manifest, pricing),
  ];
}

/** The places on the live site whose plan placeholders have no value. */
export async function listEmptyQuotes(c: AppContext): Promise<ContentProblem[]> {
  const { store } = c.var;
  store.expire();
  const { release, config } = await store.site();
  const manifest = release.manifest ? await readJson<Manifest>(c, release.manifest) : {};
  return checkAllQuotes(manifest, config);
}

/** The places whose plan placeholders a save of the prices or the campaigns would leave without a value. */
export async function findEmptiedQuotes(
  c: AppContext,
  { name, launch, text: current }: StoredDocument,
  text: string,
): Promise<ContentProblem[]> {
  const { store } = c.var;
  store.expire();
  const site = await store.findSite();
  if (!site) return [];
  const { manifest: key } = site.release;
  const { manifest, settings } = launch
    ? await readLaunch(c, launch)
    : {
        manifest: name === "pricing" && key ? await readJson<Manifest>(c, key) : {},
        settings: undefined,
      };

  const check = (own: string): ContentProblem[] => {
    const read = <Name extends keyof Shop>(one: Name): Shop[Name] => {
      const written = one === name ? own : settings?.get(configKey(one));
      const parsed = written ? parseDocument(one, written, store.memory.placeholders) : undefined;
      return parsed?.value ?? site.config[one];
    };
    return checkAllQuotes(manifest, { pricing: read("pricing"), campaigns: read("campaigns") });
  };
  const identify = ({ file, found, path }: ContentProblem): string => [file, found, ...path].join();
  const before = new Set(check(current).map(identify));
  return check(text).filter((one) => !before.has(identify(one)));
}

/** The content as the launch would leave it, which may no longer quote a plan that it removes. */
function readLaunch(
  c: AppContext,
  launch: string,
): Promise<{ manifest: Manifest; settings: ReadonlyMap<string, string | null> }> {
  return onLive(c, async (live) => {
    const { changes, now } = await planLaunch(c, live, launch);
    const { value } = await compileChanges(c, live, changes, { now });
    return { manifest: (value ?? live).manifest, settings: changes };
  });
}
