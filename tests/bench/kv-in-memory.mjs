import site from "./index.js";

// The deployed Worker with KV's values already in memory, so that no simulator's CPU is counted.
let operations = 0;

export default {
  async fetch(request, env, context) {
    const before = operations;
    const valueOf = (key) => env.VALUES[key] ?? null;
    const SITE = {
      async get(keys) {
        operations++;
        return Array.isArray(keys)
          ? new Map(keys.map((key) => [key, valueOf(key)]))
          : valueOf(keys);
      },
      async getWithMetadata(keys) {
        operations++;
        return new Map(keys.map((key) => [key, { value: valueOf(key), metadata: null }]));
      },
      put: async () => void operations++,
    };
    // Without D1, which no page may need.
    const response = await site.fetch(request, { ...env, SITE, DB: undefined }, context);
    response.headers.set("KV-Operations", String(operations - before));
    return response;
  },
};
