import { nameToWords } from "#domain/forms/labels.ts";
import { RELEASED_FORM_NAMES } from "#domain/forms/released-forms.ts";
import { listForms, type FormSummary } from "#domain/forms/routes.ts";
import { notAmong } from "../http/invalid-input.ts";
import type { JobContext } from "../middleware/context.ts";

/** Steps from name to name in the index, so that it reads a row for each form and not for each lead. */
const STORED_FORMS = `WITH RECURSIVE names (name) AS (
    SELECT min(form) FROM submissions
    UNION ALL SELECT (SELECT min(form) FROM submissions WHERE form > name) FROM names WHERE name IS NOT NULL)
  SELECT name, (SELECT labels ->> 'title' FROM submissions WHERE form = name ORDER BY created_at DESC LIMIT 1) AS title
  FROM names WHERE name IS NOT NULL`;

/** The site's forms, and after them those that are gone but have left leads. */
export async function listLeadForms({ env, var: { store } }: JobContext): Promise<FormSummary[]> {
  const site = await store.findSite();
  const live = site ? listForms(site.release) : [];
  const { results } = await env.DB.prepare(STORED_FORMS).all<{
    name: string;
    title: string | null;
  }>();
  const gone = results
    .filter(({ name }) => !live.some((form) => form.name === name))
    .map(({ name, title }) => ({ name, title: title ?? nameToWords(name) }));
  return [...live, ...gone];
}

/** A mistyped name would otherwise look like a form that nobody has sent. */
export async function requireKnownForm(c: JobContext, form: string | undefined): Promise<void> {
  if (form === undefined || RELEASED_FORM_NAMES.includes(form)) return;
  const names = (await listLeadForms(c)).map(({ name }) => name);
  if (!names.includes(form)) throw notAmong("forms", names);
}
