import { usesTags } from "#domain/config/integrations.ts";
import type { TagSettings } from "#domain/page-data/page-state.ts";
import { isLoopback } from "#domain/routing/addresses.ts";
import { consoleHostOf, hasConsole } from "../env.ts";
import type { Run } from "../exchange.ts";
import type { PageVisit } from "./page-visit.ts";

/** On one hostname with the console, a tag's script could act as a signed-in operator. */
export function tagsWouldReachConsole({ env, production }: Run): boolean {
  return production && hasConsole(env) && !consoleHostOf(env);
}

/** The tags that may run on this page once the visitor agrees. */
export function tagsFor({
  site,
  exchange,
  isPrivate,
  scope,
  url,
}: PageVisit): TagSettings | undefined {
  const { integrations } = site.config;
  if (isPrivate || !usesTags(integrations)) return undefined;
  // A plain KV edit gets past the console's own refusal.
  if (tagsWouldReachConsole(exchange) && !isLoopback(url.hostname)) return undefined;
  return {
    origin: integrations.tagOrigin,
    managerId: integrations.tagManager?.id,
    analyticsId: integrations.analyticsTag?.id,
    cookieDomain: exchange.production
      ? (integrations.analyticsTag?.cookieDomain ?? scope.parent)
      : undefined,
    linkerDomains: integrations.linkerDomains,
  };
}
