import { UNSUBSCRIBE_FORM } from "#domain/forms/definitions.ts";
import { Band, Intro, Points } from "../../render/band.tsx";
import { perRequest } from "../../render/section.tsx";
import { FormCard } from "./form-card.tsx";

export const FormSection = perRequest<"form">(({ section, first, visit, forms }) => {
  // The text is written for someone who types an address, which a signed link spares them.
  const isLinked = section.form === UNSUBSCRIBE_FORM && visit.linkedEmail !== undefined;
  // A preview also shows a page that names a form which does not exist.
  const form = forms.find(({ name }) => name === section.form);
  return (
    <Band section={section} tone="tint" className="form-section beside">
      <Intro section={isLinked ? { ...section, text: undefined } : section} first={first}>
        <Points points={section.points} />
      </Intro>
      {form && <FormCard form={form} visit={visit} />}
    </Band>
  );
});
