import type { ReactNode } from "react";
import type { Offer } from "#domain/pricing/offer.ts";
import { useRenderContext } from "../../render/context.tsx";
import { Picker } from "../../render/pickers.tsx";
import { selectionLink, toAddress, type Place } from "./place.ts";

type SwitchesProps = Place & { offer: Offer; hasAudience: boolean };

/** Links and forms, so that every switch works with scripts off. */
export function Switches({ offer, hasAudience, ...place }: SwitchesProps): ReactNode {
  const { t, site } = useRenderContext();
  const { audience, period, currency, seats, plans } = offer;
  const { currencies } = site.pricing;
  const hasPeriods = plans.some(
    ({ plan: { prices } }) => prices[currency]?.month && prices[currency].year,
  );
  return (
    <div className="switches">
      {hasAudience && <Switch name="audience" current={audience} {...place} />}
      {hasPeriods && <Switch name="period" current={period} {...place} />}
      {audience === "business" && <Seats seats={seats} {...place} />}
      {currencies.length > 1 && (
        <Picker
          name="currency"
          label={t("plans.currency")}
          current={currency}
          options={currencies.map((value) => ({ value, title: value }))}
          back={toAddress(place)}
        />
      )}
      {audience === "business" && <SeatsLimit anchor={place.anchor} />}
    </div>
  );
}

/** The first of each is the default, which the address leaves out. */
const OPTIONS = { audience: ["personal", "business"], period: ["year", "month"] };

type SwitchProps = Place & { name: keyof typeof OPTIONS; current: string };

function Switch({ name, current, ...place }: SwitchProps): ReactNode {
  const { t } = useRenderContext();
  return (
    <div className="switch" role="group" aria-label={t(`plans.${name}`)}>
      {OPTIONS[name].map((option, at) => (
        <a
          key={option}
          id={`${place.anchor}-${option}`}
          {...selectionLink(place, name, at === 0 ? undefined : option)}
          aria-current={option === current || undefined}
          data-track={option}
        >
          {t(`plans.${option}`)}
        </a>
      ))}
    </div>
  );
}

function Seats({ seats, url, anchor }: Place & Pick<Offer, "seats">): ReactNode {
  const { t, site } = useRenderContext();
  const id = `${anchor}-seats`;
  return (
    <form id={`${id}-form`} className="seats" action={`${url.pathname}#${anchor}`} data-live="">
      {[...url.searchParams].map(
        ([name, value], at) =>
          name !== "seats" && <input key={at} type="hidden" name={name} value={value} />,
      )}
      <label htmlFor={id}>{t("plans.seats")}</label>
      <input
        id={id}
        name="seats"
        type="number"
        min={1}
        max={site.pricing.maxSeats}
        defaultValue={seats ?? url.searchParams.get("seats") ?? ""}
        // On Back the browser would restore a number that the page was not priced for.
        autoComplete="off"
        aria-describedby={`${id}-limit`}
        required
      />
      <button id={`${anchor}-apply`}>{t("action.apply")}</button>
    </form>
  );
}

/** The stylesheet shows it while the field is invalid, so it needs neither script nor request. */
function SeatsLimit({ anchor }: Pick<Place, "anchor">): ReactNode {
  const { t, format, site, href, links } = useRenderContext();
  return (
    <p id={`${anchor}-seats-limit`} className="seats-limit" role="alert">
      {t("plans.seatsLimit", { max: format.number(site.pricing.maxSeats) })}{" "}
      <a href={href(links.contactSales)}>{t("plans.contactSales")}</a>
    </p>
  );
}
