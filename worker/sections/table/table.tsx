import type { ReactNode } from "react";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { DataTable } from "../../render/data-table.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Table({ section, first }: SectionProps<"table">): ReactNode {
  const { t } = useRenderContext();
  const shown = (cell: string | boolean): ReactNode =>
    typeof cell === "string" ? (
      cell
    ) : (
      <span
        className={cell ? "yes" : "no"}
        role="img"
        aria-label={t(cell ? "table.yes" : "table.no")}
      />
    );
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <DataTable
        label={section.title}
        columns={section.columns}
        rows={section.rows.map((row) => row.map(shown))}
      />
      {section.note && <Rich as="p" className="fine" html={section.note} />}
    </Band>
  );
}
