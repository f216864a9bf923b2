import { safeDecode } from "#domain/routing/path.ts";
import { PICTURE_FILE } from "./body/media.ts";
import type { Resolve } from "./body/links.ts";
import { findFile, readInlinePicture } from "./find-file.ts";
import { findPost, linkElsewhere, linkTo, SOURCE_FILE, type Surroundings } from "./page-links.ts";
import type { Post } from "./post.ts";
import { quote } from "./source/findings.ts";

/** The old site took these for paths, so they were broken there. */
const MISSING_SCHEMES = [
  [/^[\w.+-]+@[\w.-]+\.(?!png|jpe?g|gif|svg|webp|avif|pdf)[a-z]+$/i, "mailto:"],
  [/^(www\.|[\w.-]+\.(com|org|net|io)(\/|$))/i, "https://"],
] as const;
const withoutWww = (host = ""): string => host.replace(/^www\./, "");

/** Decides what becomes of each link and picture of one post. */
export function createResolve(post: Post, surroundings: Surroundings): Resolve {
  const { site, copy } = surroundings;
  return (written, kind) => {
    const href = written
      .trim()
      .replace(/^pathname:\/\//, "")
      .replace(/^(?=\/\/[\w-]+\.)/, "https:");
    const scheme =
      kind === "link" ? MISSING_SCHEMES.find(([pattern]) => pattern.test(href))?.[1] : undefined;
    if (scheme)
      return {
        href: scheme + href,
        finding: ["guess", `${quote(href)} is taken to mean ${scheme}${quote(href)}`],
      };
    const url = URL.parse(href);
    const isOurs =
      url !== null && withoutWww(url.host) === withoutWww(URL.parse(site.origin)?.host ?? "\0");
    const [, encoded = "", query = "", fragment = ""] =
      /^([^?#]*)(\?[^#]*)?#?(.*)$/s.exec(isOurs ? url.pathname + url.search + url.hash : href) ??
      [];
    const path = safeDecode(encoded).normalize();
    const isLocal = !url || isOurs;
    const page = isLocal && kind === "link" ? findPost(post, path, surroundings) : undefined;
    if (page) return linkTo(page, safeDecode(fragment), written, surroundings.own);

    const file =
      isLocal && !SOURCE_FILE.test(path) ? findFile(site, post, path) : readInlinePicture(href);
    const copied =
      file && (kind === "link" || PICTURE_FILE.test(file.path)) ? copy(file) : undefined;
    if (copied && "href" in copied)
      return { href: copied.href + (kind === "link" && fragment ? `#${fragment}` : "") };
    const shown = quote(written);
    if (url && /^https?:$/.test(url.protocol))
      return kind === "link"
        ? { href }
        : { href, asLink: true, finding: ["remote_picture", shown] };
    if (kind === "picture") {
      const reason =
        copied?.refusal ??
        (url || file ? "is no picture that this site can show" : "is not in the site");
      return { finding: ["missing_picture", `${shown} ${reason}`] };
    }
    if (url)
      return /^(mailto|tel):$/.test(url.protocol)
        ? { href }
        : { finding: ["dead_link", `${shown} is no address of the web`] };
    return linkElsewhere(
      post,
      { path, ending: query + (fragment && `#${fragment}`), shown },
      surroundings,
      copied?.refusal,
    );
  };
}
