import { compileRelease, type CompiledContent } from "#domain/content/compiler/release.ts";
import { findIcon } from "../media/icons.ts";
import { prepareImage } from "../media/images.ts";
import { contentError, readDocuments, readMedia } from "./load.ts";
import { collectMedia } from "./media.ts";

/** Turns `content/` and `locales/` under `root` into a release, or throws every problem at once. */
export async function compileContent(root: string, now = Date.now()): Promise<CompiledContent> {
  const [documents, files] = [readDocuments(root), readMedia(root)];
  const { value, problems } = await compileRelease(
    documents,
    { findIcon, prepareImage, collectMedia: (site) => collectMedia(site, files) },
    now,
  );
  if (!value) throw contentError(problems);
  return value;
}
