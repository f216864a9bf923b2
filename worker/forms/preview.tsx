import type { AppContext } from "../middleware/context.ts";
import type { LoadedPage } from "../render/page.ts";
import { FormCard } from "../sections/form/form-card.tsx";
import { Thanks } from "../sections/form/thanks.tsx";
import { loadForm } from "../storage/forms.ts";
import { withOnlyCard } from "./form-page.tsx";

/** For the form's editor: a page that shows the form, and below it its thanks. */
export async function withFormPreview(
  { var: { store } }: AppContext,
  page: LoadedPage,
  name: string,
): Promise<LoadedPage> {
  const { visit } = page;
  const form = await loadForm(store, visit.site.release, name);
  if (!form) return page;
  const cards = (
    <div style={{ display: "grid", gap: "var(--space-5)" }}>
      <FormCard form={form} visit={visit} />
      <Thanks form={{ ...form, name: `${name}-thanks` }} url={visit.url} token="preview" />
    </div>
  );
  return withOnlyCard(page, cards, form.title);
}
