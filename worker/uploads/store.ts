import type { AppContext } from "../middleware/context.ts";

/** A key's bytes never change, so one that is there already is left alone. */
export async function storeBytes(c: AppContext, key: string, bytes: Uint8Array): Promise<void> {
  const { DB, SITE } = c.env;
  if (await DB.prepare("SELECT 1 FROM uploads WHERE key = ?").bind(key).first()) return;
  // KV comes first, so that the table never lists a key that KV lacks.
  await SITE.put(key, bytes);
  await DB.prepare("INSERT OR IGNORE INTO uploads (key, size, created_at) VALUES (?, ?, ?)")
    .bind(key, bytes.length, c.var.now)
    .run();
}
