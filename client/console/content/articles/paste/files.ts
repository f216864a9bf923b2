import type { Editor, EditorEvents, JSONContent } from "@tiptap/core";
import type { Upload } from "#domain/operator/upload-routes.ts";
import { mediaName } from "../../media/items.ts";
import type { Uploads } from "../../media/uploads.tsx";
import { listForeignPictures } from "./clean.ts";

/** Marks the transaction that selects a picture which has just been uploaded. */
export const PLACED = "picturePlaced";

export const pictureNode = (src: string, alt = ""): JSONContent => ({
  type: "image",
  attrs: { src, alt },
});

function toNode({ path, media }: Upload): JSONContent {
  if (media.width) return pictureNode(path, media.alt);
  return { type: "text", text: mediaName(path), marks: [{ type: "link", attrs: { href: path } }] };
}

/** Gives each a paragraph of its own, below the one at `position`, and tells where the first starts. */
export function insertBelow(editor: Editor, position: number, nodes: JSONContent[]): number {
  const place = editor.state.doc.resolve(position);
  const { isTextblock, childCount } = place.parent;
  const to = isTextblock ? place.after() : position;
  const from = isTextblock && childCount === 0 ? place.before() : to;
  const paragraphs = nodes.map((node) =>
    editor.schema.nodeFromJSON({ type: "paragraph", content: [node] }),
  );
  editor.view.dispatch(editor.state.tr.replaceWith(from, to, paragraphs));
  return from;
}

/** Pictures are placed, and a PDF is linked. The writer may go on typing during the upload. */
export async function insertFiles(
  editor: Editor,
  start: number,
  files: File[],
  upload: Uploads["upload"],
): Promise<void> {
  const before = editor.state;
  let position = start;
  function follow({ transaction }: EditorEvents["transaction"]): void {
    position = transaction.mapping.map(position, -1);
  }
  editor.on("transaction", follow);
  const stored = await upload(files);
  editor.off("transaction", follow);
  if (stored.length === 0 || editor.isDestroyed) return;
  const isWaiting = editor.state.doc === before.doc && editor.state.selection.eq(before.selection);
  const from = insertBelow(editor, position, stored.map(toNode));
  // Selecting the picture brings up its alternative text. A writer's next key would replace it.
  if (isWaiting && stored[0]?.media.width)
    editor
      .chain()
      .setMeta(PLACED, true)
      .setNodeSelection(from + 1)
      .run();
}

const EMBEDDED = /^data:image\/[\w+.-]+;base64,([\w+/]+=*)$/;

/** Google Docs puts its pictures into the copied text. Word only names files on the writer's disk. */
export const listEmbeddedPictures = (body: HTMLElement): HTMLImageElement[] =>
  listForeignPictures(body).filter(({ src }) => EMBEDDED.test(src));

export async function uploadEmbedded(
  pictures: HTMLImageElement[],
  upload: Uploads["upload"],
): Promise<void> {
  for (const picture of pictures) {
    const binary = atob(picture.src.slice(picture.src.indexOf(",") + 1));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const [stored] = await upload([new File([bytes], "pasted picture")]);
    if (stored) picture.dataset["media"] = stored.path;
    picture.removeAttribute("src");
  }
}
