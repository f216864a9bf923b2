import { OperatorClient } from "#domain/operator/client.ts";
import { ADMIN_TOKEN, seed } from "./site.ts";

/** The client that the console and the command line use, calling with the admin token. */
export function connectOperator(site, name = "Dana", options = {}) {
  return new OperatorClient((path, init) =>
    site.fetch(path, {
      ...init,
      ...options,
      headers: {
        ...init.headers,
        Authorization: `Bearer ${ADMIN_TOKEN}`,
        "X-Operator": encodeURIComponent(name),
      },
    }),
  );
}

/** The text of config:campaigns with one endless sale. */
export const campaignsText = (id) =>
  JSON.stringify({
    ...seed("campaigns"),
    campaigns: [{ id, startTimestamp: 0, endTimestamp: "2099-01-01T00:00:00Z" }],
  });

/** A binding with some of its methods replaced. */
export function replaceMethods(binding, methods) {
  return new Proxy(binding, {
    get: (target, name) => methods[name] ?? target[name]?.bind?.(target),
  });
}

/** A rate limit that counts exactly, where the real one starts again with each minute of the clock. */
export function createRateLimit(allowed) {
  const counts = new Map();
  return {
    async limit({ key }) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return { success: counts.get(key) <= allowed };
    },
  };
}
