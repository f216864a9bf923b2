import type { AppContext } from "../middleware/context.ts";
import { Band } from "../render/band.tsx";
import type { LoadedPage } from "../render/page.ts";
import { FormCard } from "../sections/form/form-card.tsx";
import { Thanks } from "../sections/form/thanks.tsx";
import { loadForm } from "../storage/forms.ts";
import { withOnlyCard } from "./form-page.tsx";

/** For the form's editor: a page that shows the form, and beside it its thanks. */
export async function withFormPreview(
  { var: { store } }: AppContext,
  page: LoadedPage,
  name: string,
): Promise<LoadedPage> {
  const { visit } = page;
  const form = await loadForm(store, visit.site.release, name);
  if (!form) return page;
  const body = (
    <Band section={{ type: "form" }} tone="tint" className="form-section beside">
      <FormCard form={form} visit={visit} />
      <Thanks form={{ ...form, name: `${name}-thanks` }} url={visit.url} token="preview" />
    </Band>
  );
  return { ...withOnlyCard(page, null), body };
}
