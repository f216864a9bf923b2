import { createResolver } from "#domain/content/compiler/article-addresses.ts";
import { OPERATOR_API } from "#domain/operator/api.ts";
import { encodePath, safeDecode } from "#domain/routing/path.ts";

const resolve = createResolver(new Map());

/** Where the console shows a file such as /media/desk.png, which need not be public yet. */
export const consoleMediaUrl = (path: string): string =>
  `${OPERATOR_API}/content${encodePath(safeDecode(path))}`;

/** The path under /media/ of a picture that the article in `file` names, perhaps relatively. */
export function findPicturePath(file: string, src: string): string | undefined {
  const address = resolve(file, src);
  return address.startsWith("/media/") ? safeDecode(address) : undefined;
}
