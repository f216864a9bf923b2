import type { ReleaseStore } from "#domain/releases/store.ts";
import type { Env } from "../http/env.ts";

export function openReleaseStore({ SITE: kv, DB }: Env): ReleaseStore {
  const listKeys = async (cursor: string | null): Promise<string[]> => {
    const page = await kv.list({ cursor });
    const names = page.keys.map(({ name }) => name);
    return page.list_complete ? names : names.concat(await listKeys(page.cursor));
  };
  return {
    keys: () => listKeys(null),
    get: async (key) => (await kv.get(key)) ?? undefined,
    async put(entries) {
      await Promise.all(
        entries.map(({ key, value, metadata }) => kv.put(key, value, { metadata })),
      );
    },
    async delete(keys) {
      await Promise.all(keys.map((key) => kv.delete(key)));
    },
    query: async (sql, ...values) =>
      (
        await DB.prepare(sql)
          .bind(...values)
          .all()
      ).results,
  };
}
