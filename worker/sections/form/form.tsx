import { Band, Intro, Points } from "../../render/band.tsx";
import { perRequest } from "../../render/section.tsx";
import { FormCard } from "./form-card.tsx";

export const FormSection = perRequest<"form">(({ section, first, visit }) => {
  // The text is written for someone who types an address, which a signed link spares them.
  const isLinked = section.form === "unsubscribe" && visit.linkedEmail !== undefined;
  return (
    <Band section={section} tone="tint" className="form-section beside">
      <Intro section={isLinked ? { ...section, text: undefined } : section} first={first}>
        <Points points={section.points} />
      </Intro>
      <FormCard form={section.form} visit={visit} />
    </Band>
  );
});
