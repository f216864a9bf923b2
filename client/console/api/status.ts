import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Status } from "#domain/operator/api.ts";
import { SECOND } from "#domain/time.ts";
import { client } from "./client.ts";

let clockOffset = 0;

export const STATUS_QUERY = queryOptions({
  queryKey: ["status"],
  async queryFn() {
    const status = await client.status();
    clockOffset = status.now - Date.now();
    return status;
  },
  refetchOnMount: false,
});

/** Never suspends, since the app shows no screen before it has the status. */
export const useStatus = (): Status => useSuspenseQuery(STATUS_QUERY).data;

/** By the site's clock, since the operator's computer may be wrong. */
export const siteNow = (): number => Date.now() + clockOffset;

export function useNow(): number {
  const [now, setNow] = useState(siteNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(siteNow()), SECOND);
    return () => clearInterval(timer);
  }, []);
  return now;
}
