import { hash } from "node:crypto";
import { posix } from "node:path";
import type { Post } from "./post.ts";
import { asList, asText, dig } from "./source/data.ts";
import type { SiteFile } from "./source/folder.ts";
import { POST_FILE } from "./source/post-files.ts";
import type { OldSite } from "./source/site.ts";

/** The folders whose files a generator serves from the root, or lets a post name by their path there. */
const STATIC_FOLDERS = ["static", "public", "", "assets", "content", "src", "src/assets"];
const ALIAS = /^(?:@site\/|[@~]\/|@src\/|[@~](?=\w))/;

/** The old site's file that a path in a post stands for. */
export function findFile(site: OldSite, post: Post, written: string): SiteFile | undefined {
  const { folder, base, config } = site;
  const path = written.replaceAll("\\", "/").replace(ALIAS, "/");
  const roots = [
    ...asList(dig(config, "staticDir") ?? dig(config, "source")).map(asText),
    ...STATIC_FOLDERS,
  ];
  const served = (address: string): string[] =>
    [address.startsWith(`${base}/`) ? address.slice(base.length) : address, address].flatMap(
      (one) => roots.map((root) => posix.join(root, one)),
    );
  const [parent, address = "/"] = [posix.dirname(post.path), post.addresses[0]?.value];
  const candidates = path.startsWith("/")
    ? [
        ...served(path),
        // A file beside a post was served under the post's address.
        ...(path.startsWith(`${address}/`) ? [posix.join(parent, path.slice(address.length))] : []),
      ]
    : [
        posix.join(parent, path),
        posix.join(post.path.replace(POST_FILE, ""), path),
        ...[address, posix.dirname(address), "/"].flatMap((from) => served(posix.join(from, path))),
      ];
  const themed = post.pictureFolder ? served(posix.join("/", post.pictureFolder, path)) : [];
  const all = [...themed, ...candidates];
  return (
    all
      .values()
      .map((one) => folder.find(one))
      .find(Boolean) ??
    all
      .values()
      .map((one) => findInAnyCase(site, one))
      .find(Boolean)
  );
}

/** Word processors export a picture as a `data:` address. */
export function readInlinePicture(href: string): SiteFile | undefined {
  const [start, format] = /^data:image\/(png|jpeg|gif|webp);base64,/.exec(href) ?? [];
  if (!start) return undefined;
  const bytes = Buffer.from(href.slice(start.length), "base64");
  const real = `${hash("sha256", bytes)}.${format}`;
  return { path: `picture.${format}`, real, size: bytes.length, modified: new Date(0), bytes };
}

/** On a Mac or Windows, Desk.PNG answers to desk.png. */
function findInAnyCase({ folder }: OldSite, path: string): SiteFile | undefined {
  const [parent, wanted] = [posix.dirname(path), posix.basename(path).toLowerCase()];
  const entry = folder.list(parent).find(({ name }) => name.normalize().toLowerCase() === wanted);
  return entry && folder.find(posix.join(parent, entry.name));
}

/** Hugo's themes take the cover of a post that has a folder from a picture's name. */
export function findBundledCover({ folder }: OldSite, { path }: Post): string | undefined {
  if (!/(^|\/)index\.[\w.-]+$/.test(path)) return undefined;
  const names = folder.list(posix.dirname(path)).map(({ name }) => name);
  return names.find((name) => /(feature|cover|thumbnail).*\.(png|jpe?g|webp|avif)$/i.test(name));
}
