import { useMemo } from "react";
import { parseDocument } from "#domain/config/documents.ts";
import type { PricingConfig } from "#domain/config/pricing.ts";
import { createOperatorReader } from "#domain/pricing/operator-names.ts";
import { readPlaceholder } from "#domain/pricing/placeholders.ts";
import { listPlaceholders, type Placeholders } from "#domain/text/placeholders.ts";
import { useStatus } from "../api/status.ts";
import { useWorkingLaunch } from "../documents/launches.ts";
import { useDocument } from "../documents/queries.ts";

/** The saved prices, or those of the launch that is being worked on. */
export function usePricing(isWanted = true): PricingConfig | undefined {
  const { placeholders } = useStatus();
  const { data } = useDocument("pricing", {
    launch: useWorkingLaunch(),
    enabled: isWanted,
    staleTime: 10_000,
  });
  const text = isWanted ? data?.text : undefined;
  return useMemo(
    () => (text ? parseDocument("pricing", text, placeholders).value : undefined),
    [text, placeholders],
  );
}

/** What the plans' placeholders in a text stand for, in English and the default currency. */
export function usePlanValues(text: string): Placeholders {
  const names = listPlaceholders(text).filter((name) => name.startsWith("plan."));
  const pricing = usePricing(names.length > 0);
  const reader = useMemo(() => pricing && createOperatorReader(pricing), [pricing]);
  if (!pricing || !reader) return {};
  const values = names.map((name) => [name, readPlaceholder(name, pricing, reader)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
