import { Band, Intro, Points } from "../../render/band.tsx";
import { perRequest } from "../../render/section.tsx";
import { FormCard } from "./form-card.tsx";

export const FormSection = perRequest<"form">(({ section, first, visit }) => {
  return (
    <Band section={section} tone="tint" className="form-section beside">
      <Intro section={section} first={first}>
        <Points points={section.points} />
      </Intro>
      <FormCard form={section.form} visit={visit} />
    </Band>
  );
});
