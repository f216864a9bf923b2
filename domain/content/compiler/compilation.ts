import type { SearchIndex } from "../../blog/article.ts";
import type { LiveArticles } from "../../blog/feed-ids.ts";
import type { ContentFields } from "../fields.ts";
import type { Documents, Findings } from "./documents.ts";
import type { Entries } from "./entries.ts";
import type { FindIcon } from "./fields.ts";
import type { Library } from "./library.ts";
import type { Manifest } from "./manifest.ts";

/** The release that changes are compiled on top of, and the caller's ways to the rest of it. */
export interface Base {
  manifest: Manifest;
  /** The release that is live, whose articles keep their ids in the feed. */
  live?: LiveArticles | undefined;
  library: Library;
  findIcon: FindIcon;
  /** The texts of documents that have not changed. */
  readSources: (files: string[]) => Promise<Documents>;
  /** Without it the search stays as it is, which is enough for a preview of one page. */
  readSearchIndex: (() => Promise<SearchIndex>) | undefined;
  /** A media file's bytes, by its key. */
  readMedia: (key: string) => Promise<Uint8Array>;
  /** The key of a sharing picture as PNG, or undefined where it cannot be had. */
  findCard: (svg: string) => Promise<string | undefined>;
}

/** One run of the compiler. `manifest` is a copy, which it updates. */
export interface Compilation extends Base, Findings {
  fields: ContentFields;
  entries: Entries;
  /** The SVG of each changed document's sharing picture, by file. */
  cards: Map<string, string>;
}
