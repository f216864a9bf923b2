import { beforeAll, inject } from "vitest";
import { siteForFile } from "../../support/browser.ts";

export const { release } = inject("content");
const stored = new Map(inject("content").values);

export const readValue = (key) => JSON.parse(stored.get(key));
export const pages = Object.values(release.pages).map(({ keys }) => readValue(keys.en));

/** Takes away the settings that would lead a browser off this machine, or vary its pages. */
const LOCAL_ONLY = {
  site: { origin: null, cookieDomain: null, fonts: null, mediaCdn: null },
  integrations: { tagManager: null, analyticsTag: null, pixel: null, tags: [] },
  experiments: { experiments: [] },
};

/** A server and a browser for one test file, with `changes` to the seeds. */
export function localSiteForFile(changes = {}) {
  const site = siteForFile();
  beforeAll(() => site.server.configure({ ...LOCAL_ONLY, ...changes }));
  return site;
}
