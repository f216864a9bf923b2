import { HTTPException } from "hono/http-exception";

/** Reads a body to its end, or stops just past `limit` bytes. */
export async function readUpTo({ body }: Request | Response, limit: number): Promise<Blob> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    if ((size += chunk.byteLength) > limit) break;
  }
  return new Blob(chunks);
}

export function tooLarge(limit: number): HTTPException {
  return new HTTPException(413, { message: `The request is larger than ${limit} bytes.` });
}

export interface PostedForm {
  fields: URLSearchParams;
  /** The body was longer than the limit, and `fields` has only its start. */
  isTruncated: boolean;
}

/** The text fields of a form, in either of its encodings. */
export async function readForm(request: Request, limit: number): Promise<PostedForm> {
  const body = await readUpTo(request, limit);
  const isTruncated = body.size > limit;
  if (!request.headers.get("Content-Type")?.startsWith("multipart/form-data"))
    return { fields: new URLSearchParams(await body.slice(0, limit).text()), isTruncated };

  if (isTruncated) throw tooLarge(limit);
  const parts = await new Response(body, { headers: request.headers }).formData().catch(() => {
    throw new HTTPException(400, { message: "The form's data is not valid multipart/form-data." });
  });
  const texts = [...parts].filter((part): part is [string, string] => typeof part[1] === "string");
  return { fields: new URLSearchParams(texts), isTruncated };
}
