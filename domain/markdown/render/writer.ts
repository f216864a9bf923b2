import type { Token } from "marked";
import type { Ids } from "./ids.ts";
import type { Rendering } from "./rendering.ts";

/** What the renderer of one token needs to render those within it. */
export interface Writer {
  rendering: Rendering;
  ids: Ids;
  /** The second-level headings so far, for the contents list. */
  headings: { id: string; text: string }[];
  blocks: (tokens: Token[]) => string;
  inline: (tokens: Token[]) => string;
}
