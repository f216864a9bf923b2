import type { ReleaseStore } from "#domain/releases/store.ts";

/** The site's KV and D1, on this machine or at Cloudflare. */
export interface SiteStore extends ReleaseStore {
  /** Says which storage this is, so that every command can name its target. */
  target: string;
  getBytes(key: string): Promise<Uint8Array>;
  /** Applies the migrations that are due. */
  migrate(): Promise<void>;
}
