import { isArticle } from "#domain/content/compiler/documents.ts";
import { moveArticle } from "#domain/content/compiler/move.ts";
import { client } from "../../api/client.ts";
import { describeFile, newFile } from "../files/names.ts";

// A page that is not on the site is only drafts: its own, and those of its translations.

async function listFamily(file: string, launch: string): Promise<string[]> {
  const { drafts } = await client.call("content", {});
  const isTranslation = (draft: (typeof drafts)[number]): boolean =>
    draft.launch === launch && describeFile(draft.file).source === file;
  return [...drafts.filter(isTranslation).map((draft) => draft.file), file];
}

export async function deleteDrafts(file: string, launch: string): Promise<void> {
  for (const member of await listFamily(file, launch)) {
    const { revision } = await client.call("file", { file: member, launch });
    await client.call("discardDraft", { file: member, launch, baseRevision: revision });
  }
}

/** Each is saved under its new name before the old one goes, so a failure loses nothing. */
export async function moveDrafts(file: string, path: string): Promise<string> {
  for (const member of await listFamily(file, "")) {
    const { text, revision } = await client.call("file", { file: member });
    const article = isArticle(file) && moveArticle(file, text, path);
    if (article && article.file === file) {
      await client.call("saveFile", { ...article, baseRevision: revision, allowProblems: true });
      return file;
    }
    const moved = newFile(path, describeFile(member).language);
    // A page that states its address would otherwise keep it.
    const values = {
      text: text.replace(/^path:.*\n/m, (line) => (member.endsWith(".md") ? line : "")),
      allowProblems: true,
    };
    await client.call("saveFile", { ...values, file: moved, baseRevision: 0 });
    await client.call("discardDraft", { file: member, baseRevision: revision });
  }
  return newFile(path);
}
