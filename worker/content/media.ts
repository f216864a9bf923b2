import { HTTPException } from "hono/http-exception";
import { mediaPath } from "#domain/content/compiler/manifest.ts";
import { listCopies, mediaFileSchema } from "#domain/content/media-file.ts";
import type { MediaIndex } from "#domain/content/release.ts";
import { readAsset } from "../files/media.ts";
import type { AppContext } from "../middleware/context.ts";
import { onLive, readJson } from "./live.ts";
import { ContentRevisions } from "./revisions.ts";

/** A media file for the console, whether it is live or only uploaded. */
export async function getMedia(c: AppContext, path: string): Promise<Response> {
  const index = await onLive(c, ({ release }) => readJson<MediaIndex>(c, release.mediaIndex));
  const findUpload = async (): Promise<string | undefined> => {
    const drafts = await new ContentRevisions(c.env.DB).listMediaDrafts();
    const copies = drafts.flatMap(({ file, text }) =>
      listCopies(mediaPath(file), mediaFileSchema.parse(JSON.parse(text ?? ""))),
    );
    return new Map(copies).get(path);
  };
  const key = index[path.slice(1)] ?? (await findUpload());
  if (!key) throw new HTTPException(404, { message: `There is no ${path}.` });
  const headers = { ETag: `"${key}"`, "Cache-Control": "private, no-cache" };
  if (c.req.header("If-None-Match")?.includes(headers.ETag))
    return new Response(null, { status: 304, headers });
  const response = await readAsset(c, path, key, null);
  for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  return response;
}
