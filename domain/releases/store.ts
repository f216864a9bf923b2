export interface StoreEntry {
  key: string;
  value: string | Uint8Array;
  metadata?: object | undefined;
}

export type SqlValue = string | number | null;

/** KV and D1 as publishing needs them. The Worker and the command line each supply their own. */
export interface ReleaseStore {
  keys(): Promise<string[]>;
  get(key: string): Promise<string | undefined>;
  put(entries: readonly StoreEntry[]): Promise<void>;
  delete(keys: readonly string[]): Promise<void>;
  /** Runs one statement, whose `?` marks take the values, and gives its rows. */
  query(sql: string, ...values: SqlValue[]): Promise<unknown[]>;
}
