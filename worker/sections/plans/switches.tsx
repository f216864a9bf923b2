import type { ReactNode } from "react";
import type { Plan } from "#domain/config/pricing.ts";
import { splitQuery, joinQuery, withoutParameters } from "#domain/routing/query.ts";
import { useRenderContext } from "../../render/context.tsx";
import { Picker } from "../../render/pickers.tsx";
import type { Selection } from "./selection.ts";

interface Place {
  url: URL;
  /** The section's id, which a full page load scrolls back to. */
  anchor: string;
}

interface SwitchesProps extends Place {
  selection: Selection;
  plans: readonly Plan[];
  hasAudience: boolean;
}

/** Links and forms, so that every switch works with scripts off. */
export function Switches({ selection, plans, hasAudience, ...place }: SwitchesProps): ReactNode {
  const { t, site } = useRenderContext();
  const { audience, period, currency, seats } = selection;
  const { currencies } = site.pricing;
  const isSoldMonthly = plans.some(({ prices }) => prices[currency]?.month);
  return (
    <div className="switches">
      {hasAudience && <Switch name="audience" current={audience} {...place} />}
      {isSoldMonthly && <Switch name="period" current={period} {...place} />}
      {audience === "business" && <Seats seats={seats} {...place} />}
      {currencies.length > 1 && (
        <Picker
          name="currency"
          label={t("plans.currency")}
          current={currency}
          options={currencies.map((value) => ({ value, title: value }))}
          back={`${place.url.pathname}${place.url.search}#${place.anchor}`}
        />
      )}
    </div>
  );
}

/** The first of each is the default, which the address leaves out. */
const OPTIONS = { audience: ["personal", "business"], period: ["year", "month"] };

type SwitchProps = Place & { name: keyof typeof OPTIONS; current: string };

function Switch({ name, current, url, anchor }: SwitchProps): ReactNode {
  const { t } = useRenderContext();
  const others = withoutParameters(splitQuery(url.search), (parameter) => parameter === name);
  return (
    <div className="switch" role="group" aria-label={t(`plans.${name}`)}>
      {OPTIONS[name].map((option, at) => (
        <a
          key={option}
          id={`${anchor}-${option}`}
          href={`${url.pathname}${joinQuery(at === 0 ? others : [...others, `${name}=${option}`])}#${anchor}`}
          rel="nofollow"
          aria-current={option === current || undefined}
          data-keep-scroll=""
          data-track={option}
        >
          {t(`plans.${option}`)}
        </a>
      ))}
    </div>
  );
}

function Seats({ seats, url, anchor }: Place & { seats: number }): ReactNode {
  const { t, site } = useRenderContext();
  return (
    <form className="seats" action={`${url.pathname}#${anchor}`} data-keep-scroll="" data-live="">
      {[...url.searchParams].map(
        ([name, value], at) =>
          name !== "seats" && <input key={at} type="hidden" name={name} value={value} />,
      )}
      <label htmlFor={`${anchor}-seats`}>{t("plans.seats")}</label>
      <input
        id={`${anchor}-seats`}
        name="seats"
        type="number"
        min={1}
        max={site.pricing.maxSeats}
        defaultValue={seats}
        required
      />
      <button id={`${anchor}-apply`}>{t("action.apply")}</button>
    </form>
  );
}
