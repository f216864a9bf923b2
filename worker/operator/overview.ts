import type { LanguageCoverage, Status } from "#domain/operator/api.ts";
import type { Call } from "./call.ts";

export async function getStatus(call: Call): Promise<Status> {
  const { env, reader, author, production, now } = call;
  reader.expire();
  const release = (await reader.read(call))?.release;
  const pending = await env.DB.prepare(
    "SELECT count(*) AS count FROM submissions WHERE deliver_at IS NOT NULL",
  ).first<number>("count");
  return {
    author,
    production,
    now,
    release: release
      ? { id: release.id, publishedAt: release.publishedAt, previous: release.previous }
      : null,
    placeholders: reader.documents.placeholders,
    pages: Object.keys(release?.pages ?? {}),
    links: release?.links ?? {},
    documents: reader.documents.states(),
    settings: Object.entries(env).flatMap(([name, value]) =>
      typeof value === "string" && value ? [name] : [],
    ),
    pendingDeliveries: pending ?? 0,
  };
}

export async function getLanguages(call: Call): Promise<LanguageCoverage[]> {
  call.reader.expire();
  const { languages, release } = await call.reader.site(call);
  const routes = Object.values(release.pages);
  return languages.all.map(({ code, title, active, backend }) => ({
    code,
    title,
    active,
    texts: release.texts[backend]?.coverage ?? 0,
    hasWidget: release.texts[backend]?.consent !== undefined,
    pages: routes.filter(({ keys }) => keys[code]).length,
    totalPages: routes.length,
  }));
}
