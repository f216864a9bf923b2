import { errorMessage } from "#domain/errors.ts";
import type { Exchange } from "../exchange.ts";
import { logProblem } from "../log.ts";
import { withDeadline } from "../store/deadline.ts";

const DATABASE_DEADLINE = 2000;

/** 200 while pages can be served, even if something is degraded. Causes go to the log, not to the caller. */
export async function serveHealth(exchange: Exchange): Promise<Response> {
  const [site, database] = await Promise.all([
    exchange.reader.read(exchange),
    databaseState(exchange.env.DB),
  ]);
  const documents = exchange.reader.documents.states();
  const isWell = [database, ...Object.values(documents)].every((state) => state === "ok");
  const health = {
    status: site ? (isWell ? "ok" : "degraded") : "unavailable",
    build: exchange.build.hash,
    release: site
      ? { id: site.release.id, publishedAt: new Date(site.release.publishedAt).toISOString() }
      : null,
    documents,
    database,
  };
  return Response.json(health, { status: site ? 200 : 503 });
}

async function databaseState(database: D1Database): Promise<"ok" | "failing"> {
  try {
    await withDeadline(
      database.prepare("SELECT 1 FROM submissions LIMIT 1").first(),
      DATABASE_DEADLINE,
    );
    return "ok";
  } catch (error) {
    logProblem("database-problem", { cause: errorMessage(error) });
    return "failing";
  }
}
