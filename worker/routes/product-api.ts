import { errorMessage } from "#domain/errors.ts";
import {
  CONSENT_PATH,
  EVENTS_PATH,
  PREFERENCES_PATH,
  PREVIEW_PATH,
} from "#domain/routing/addresses.ts";
import type { Exchange } from "../exchange.ts";
import { readBody } from "../http/requests.ts";
import { Refusal } from "../http/responses.ts";
import { logProblem } from "../log.ts";
import { callService, ServiceTimeout } from "../services/call.ts";

const MAX_REQUEST_BYTES = 1024 * 1024;
const OWN_PATHS = [CONSENT_PATH, EVENTS_PATH, PREFERENCES_PATH, PREVIEW_PATH];
/** Lists of what passes, so that no cookie or Access header can slip through in either direction. */
const REQUEST_HEADERS = [
  "Accept",
  "Accept-Language",
  "Authorization",
  "Content-Type",
  "Idempotency-Key",
  "If-Match",
  "If-None-Match",
];
const RESPONSE_HEADERS = ["Content-Type", "ETag", "Retry-After", "WWW-Authenticate"];

export async function forwardToProductApi(exchange: Exchange): Promise<Response> {
  const { request, url, env } = exchange;
  if (OWN_PATHS.includes(url.pathname))
    throw new Refusal(405, `This address does not take ${request.method}.`);
  const { productApi, timeoutMs } = (await exchange.reader.site(exchange)).config.integrations;
  // The API might decode an escaped slash or dot, and so be led out of its base path.
  const isApiPath =
    /^\/api\/v[123](\/|$)/.test(url.pathname) && !/%(2f|5c|2e|25)/i.test(url.pathname);
  if (!productApi || !isApiPath) throw new Refusal(404, "There is no such API address.");

  const headers = copyOf(request.headers, REQUEST_HEADERS);
  if (env.ADMIN_TOKEN && headers.get("Authorization")?.includes(env.ADMIN_TOKEN))
    headers.delete("Authorization");
  const body = ["GET", "HEAD"].includes(request.method)
    ? null
    : await (await readBody(request, MAX_REQUEST_BYTES)).arrayBuffer();
  try {
    const reply = await callService(
      productApi.origin + url.pathname + url.search,
      { method: request.method, headers, body },
      timeoutMs,
    );
    const isEmpty = reply.text === "";
    // Anything but JSON, served from this origin, could run as a page of the site.
    if (!isEmpty) JSON.parse(reply.text);
    const passed = copyOf(reply.headers, RESPONSE_HEADERS);
    passed.set("Content-Type", "application/json");
    return new Response(isEmpty ? null : reply.text, { status: reply.status, headers: passed });
  } catch (error) {
    logProblem("product-api-failed", {
      cause: error instanceof SyntaxError ? "the reply is not JSON" : errorMessage(error),
    });
    if (error instanceof ServiceTimeout)
      throw new Refusal(504, "The product API did not answer in time.");
    throw new Refusal(502, "The product API gave no valid answer.");
  }
}

function copyOf(headers: Headers, names: readonly string[]): Headers {
  return new Headers(
    names.flatMap((name) => (headers.has(name) ? [[name, headers.get(name) ?? ""]] : [])),
  );
}
