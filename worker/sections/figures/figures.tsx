import type { ReactNode } from "react";
import { Band, gridColumns, Intro } from "../../render/band.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Figures({ section, first }: SectionProps<"figures">): ReactNode {
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <ul className="grid" data-columns={gridColumns(section.items)}>
        {section.items.map(({ value, label }, at) => (
          <li key={at}>
            <strong>{value}</strong>
            <Rich as="p" html={label} />
          </li>
        ))}
      </ul>
    </Band>
  );
}
