import type * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { parseJson } from "#domain/text/json.ts";
import type { Exchange } from "../exchange.ts";
import { logProblem } from "../log.ts";
import { Refusal } from "./responses.ts";

/** Refuses what a browser sends from another origin's page. A client that is no browser names no origin. */
export function requireOwnOrigin({ request: { headers }, url }: Exchange): void {
  const site = headers.get("Sec-Fetch-Site");
  const origin = headers.get("Origin");
  // From a page without a referrer, a browser sends the origin as "null".
  const isOwn = site
    ? site === "same-origin" && [url.origin, "null", null].includes(origin)
    : (origin ?? url.origin) === url.origin;
  if (!isOwn) throw new Refusal(403, "This request must come from the site's own pages.");
}

export function wantsJson({ request }: Exchange): boolean {
  return request.headers.get("Accept") === "application/json";
}

/** Reads a body to its end, or to just past `limit` bytes. */
async function readStart({ body }: Request | Response, limit: number): Promise<Blob> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    if ((size += chunk.byteLength) > limit) break;
  }
  return new Blob(chunks);
}

/** Reads a body, or gives undefined as soon as it is known to be longer than `limit` bytes. */
export async function readBounded(
  message: Request | Response,
  limit: number,
): Promise<Blob | undefined> {
  if (Number(message.headers.get("Content-Length")) > limit) return undefined;
  const body = await readStart(message, limit);
  return body.size > limit ? undefined : body;
}

export function tooLarge(limit: number): Refusal {
  return new Refusal(413, `The request is larger than ${limit} bytes.`);
}

export async function readBody(request: Request, limit: number): Promise<Blob> {
  const body = await readBounded(request, limit);
  if (!body) throw tooLarge(limit);
  return body;
}

/** The text fields of a form, in either of its encodings. */
export async function readFields(request: Request, limit: number): Promise<URLSearchParams> {
  const { fields, isCut } = await readLeadingFields(request, limit);
  if (isCut) throw tooLarge(limit);
  return fields;
}

/** As `readFields`, but of a browser's form that is too large it gives those within the limit. */
export async function readLeadingFields(
  request: Request,
  limit: number,
): Promise<{ fields: URLSearchParams; isCut: boolean }> {
  const type = request.headers.get("Content-Type") ?? "";
  if (type.startsWith("multipart/form-data"))
    return { fields: await multipartFields(await readBody(request, limit), type), isCut: false };
  const body = await readStart(request, limit);
  return {
    fields: new URLSearchParams(await body.slice(0, limit).text()),
    isCut: body.size > limit,
  };
}

async function multipartFields(body: Blob, type: string): Promise<URLSearchParams> {
  try {
    const fields = [
      ...(await new Response(body, { headers: { "Content-Type": type } }).formData()),
    ];
    return new URLSearchParams(
      fields.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
    );
  } catch {
    throw new Refusal(400, "The form's data is not valid multipart/form-data.");
  }
}

export async function readJson<Value>(
  request: Request,
  schema: z.ZodType<Value>,
  limit: number,
): Promise<Value> {
  const { value, problems } = parseJson(schema, await (await readBody(request, limit)).text());
  if (value === undefined)
    throw new Refusal(422, "The request is not valid.", problems.slice(0, 20));
  return value;
}

export function senderOf({ request }: Exchange): string {
  return request.headers.get("CF-Connecting-IP") ?? "";
}

/** Counts a request against its sender's address. If the limiter itself fails, the request passes. */
export async function isWithinLimit(
  limit: RateLimit,
  exchange: Exchange,
  purpose: string,
): Promise<boolean> {
  try {
    return (await limit.limit({ key: `${purpose} ${senderOf(exchange)}` })).success;
  } catch (error) {
    logProblem("rate-limit-failed", { cause: errorMessage(error) });
    return true;
  }
}
