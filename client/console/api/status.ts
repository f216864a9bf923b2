import { createContext, use, useEffect, useState } from "react";
import type { Status } from "#domain/operator/api.ts";
import { SECOND } from "#domain/time.ts";
import { client } from "./client.ts";

export const StatusContext = createContext<Status | undefined>(undefined);

export function useStatus(): Status {
  const status = use(StatusContext);
  if (!status) throw new Error("A screen was shown before the sign-in.");
  return status;
}

let clockOffset = 0;

export async function fetchStatus(): Promise<Status> {
  const status = await client.status();
  clockOffset = status.now - Date.now();
  return status;
}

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
