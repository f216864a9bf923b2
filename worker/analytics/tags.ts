import { usesTags } from "#domain/config/integrations.ts";
import type { TagSettings } from "#domain/page-data/page-state.ts";
import { isLoopback } from "#domain/routing/addresses.ts";
import { consoleHostname, hasConsole } from "../http/env.ts";
import type { AppContext } from "../middleware/context.ts";
import type { Visit } from "../render/visit.ts";

/** On one hostname with the console, a tag's script could act as a signed-in operator. */
export function tagsWouldReachConsole(c: AppContext): boolean {
  return c.get("production") && hasConsole(c.env) && !consoleHostname(c.env);
}

/** The tags that may run on this page once the visitor agrees. */
export function tagSettings(
  c: AppContext,
  { site, isPrivate, url }: Visit,
): TagSettings | undefined {
  const { integrations } = site.config;
  if (isPrivate || !usesTags(integrations)) return undefined;
  // A save through the API is refused in this case, but a plain KV edit is not.
  if (tagsWouldReachConsole(c) && !isLoopback(url.hostname)) return undefined;
  const cookieDomain = integrations.analyticsTag?.cookieDomain ?? c.get("cookies").scope.parent;
  return {
    origin: integrations.tagOrigin,
    managerId: integrations.tagManager?.id,
    analyticsId: integrations.analyticsTag?.id,
    cookieDomain: c.get("production") ? cookieDomain : undefined,
    linkerDomains: integrations.linkerDomains,
  };
}
