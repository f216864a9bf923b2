import { UNSUBSCRIBE_FORM } from "#domain/forms/definitions.ts";
import { findReleasedForm } from "#domain/forms/released-forms.ts";
import type { AppContext } from "../middleware/context.ts";
import { MissingContent, NoContent } from "../storage/content.ts";
import { loadForm, loadFormVersion, type LoadedForm } from "../storage/forms.ts";

/** The form as its sender saw it, although it may have been changed or removed since. */
export async function findPostedForm(
  { var: { store } }: AppContext,
  name: string,
  version: string | null,
): Promise<LoadedForm | undefined> {
  if (version && /^[\da-f]{24}$/.test(version)) {
    const shown = await loadFormVersion(store, version).catch((error: unknown) => {
      if (!(error instanceof MissingContent)) throw error;
      // Today's definition might drop some of the answers, so the visitor had better try again.
      if (!error.isAbsent) throw new NoContent(error.message);
    });
    if (shown && shown.name === name) return shown;
  }
  return store.withRelease(async ({ release }) => {
    // A link in an old email must work for ever. And a site without forms of its own may have
    // shown any of the released ones, on a page that named no version.
    const isStillTaken =
      name === UNSUBSCRIBE_FORM ||
      Object.values(release.forms ?? {}).every(({ isBuiltIn }) => isBuiltIn);
    return (
      (await loadForm(store, release, name)) ??
      (isStillTaken ? findReleasedForm(name, release.links.reportFile) : undefined)
    );
  });
}
