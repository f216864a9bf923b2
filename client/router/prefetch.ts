import { PURPOSE_HEADER } from "#domain/page-data/page-state.ts";
import { fetchPageData, type LoadedPage } from "./loader.ts";

const FRESH_FOR = 15_000;

const prefetched = new Map<string, { at: number; loading: Promise<LoadedPage | undefined> }>();

function isSavingData(): boolean {
  const { connection } = navigator as {
    connection?: { saveData?: boolean; effectiveType?: string };
  };
  return Boolean(connection?.saveData || connection?.effectiveType?.includes("2g"));
}

/** Fetches a page ahead of the click. It has no effect on the server, and a failure is not retried. */
export function prefetch(url: URL): void {
  for (const [path, { at }] of prefetched) if (Date.now() - at > FRESH_FOR) prefetched.delete(path);
  const isKnown = url.pathname === location.pathname || prefetched.has(url.pathname);
  if (url.search || isKnown || isSavingData()) return;
  const loading = fetchPageData(url, { headers: { [PURPOSE_HEADER]: "prefetch" } }, 0).then(
    (loaded) =>
      loaded?.data.result?.kind === "page" && !loaded.data.result.needsCookies ? loaded : undefined,
    () => undefined,
  );
  prefetched.set(url.pathname, { at: Date.now(), loading });
}

export async function takePrefetched(url: URL): Promise<LoadedPage | undefined> {
  const entry = url.search ? undefined : prefetched.get(url.pathname);
  prefetched.delete(url.pathname);
  return entry && Date.now() - entry.at <= FRESH_FOR ? entry.loading : undefined;
}

export function forgetPrefetched(): void {
  prefetched.clear();
}
