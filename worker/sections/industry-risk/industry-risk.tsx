import { slugify } from "#domain/text/slug.ts";
import { ChartFigure } from "../../charts/figure.tsx";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { perRequest } from "../../render/section.tsx";

const PARAMETER = "industry";

/** The industry is in the address, so the choice works with scripts off and can be shared. */
export const IndustryRisk = perRequest<"industry-risk">(({ section, first, visit }) => {
  const { t, uiLang } = useRenderContext();
  const { chart, id = chart.id } = section;
  const wanted = slugify(visit.url.searchParams.get(PARAMETER) ?? "");
  const picked = chart.rows.find(({ label }) => slugify(label) === wanted) ?? chart.rows[0];
  return (
    <Band section={{ ...section, id }} className="chart industry-risk" isReplaceable>
      <Intro section={section} first={first}>
        <nav className="chart-picker" aria-labelledby={`${id}-picker`}>
          <span id={`${id}-picker`} hidden {...uiLang}>
            {t("chart.industry")}
          </span>
          {chart.rows.map((row) => (
            <a
              key={row.label}
              href={`?${new URLSearchParams({ [PARAMETER]: slugify(row.label) })}#${id}`}
              aria-current={row === picked || undefined}
              data-keep-scroll={PARAMETER}
            >
              {row.label}
            </a>
          ))}
        </nav>
        {picked && (
          <p className="chart-reading">
            <b>{`${picked.label}: ${picked.figure}`}</b> {picked.reading}
          </p>
        )}
      </Intro>
      <ChartFigure chart={chart} picked={picked?.label} />
    </Band>
  );
});
