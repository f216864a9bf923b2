import { encodePath } from "../routing/path.ts";

// A drawn file names the pictures in it, so that it stays small however large they are. Whoever
// turns it into a PNG or a file of its own puts their bytes in first.

export interface LinkedImage {
  /** Its address under /media/. */
  href: string;
  /** Where KV has it. The key changes with the bytes, and so does the SVG's hash. */
  key: string;
}

const LINKED_IMAGE = /<image href="([^"]+)" data-key="([^"]+)"/g;

export function linkImage(path: string, key: string, attributes: string): string {
  return `<image href="${encodePath(path)}" data-key="${key}" ${attributes}/>`;
}

export async function embedImages(
  svg: string,
  toDataUrl: (image: LinkedImage) => Promise<string>,
): Promise<string> {
  const urls = new Map<string, string>();
  for (const [, href = "", key = ""] of svg.matchAll(LINKED_IMAGE))
    if (!urls.has(href)) urls.set(href, await toDataUrl({ href, key }));
  return svg.replace(LINKED_IMAGE, (_, href: string) => `<image href="${urls.get(href)}"`);
}
