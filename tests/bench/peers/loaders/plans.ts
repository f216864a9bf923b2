import { readAttribution } from "../../../../domain/analytics/attribution.ts";
import { buildCheckoutLink } from "../../../../domain/pricing/checkout.ts";

/** The personal plans, paid by the year, under a sale's coupon. */
export function loadPlans({ context, visit, offers }) {
  const { t, format, chrome } = context;
  const { pricing } = context.site;
  const { currency, period, coupon, plans } = offers.main;
  const attribution = readAttribution(visit.url.searchParams, visit.jar, visit.consent);
  const money = (hundredths) => format.money(hundredths, currency);
  const percent = format.percent(coupon.discount);
  const includes = (kind, size, extras) => [
    t("plans.includes.storage", { size }),
    t("plans.includes.devices"),
    t("plans.includes.versions", { count: chrome.catalogue.versionDays[kind] }),
    ...extras.map((key) => t(`plans.includes.${key}`)),
  ];

  const free = {
    id: "free",
    name: t("plans.free"),
    price: money(0),
    terms: t("plans.freeTerms"),
    href: chrome.navigation.getStarted,
    action: t("plans.startFree"),
    includes: includes("free", format.storage(pricing.freeStorageGb), ["backup"]),
  };
  const paid = ({ plan, quote: price, order }) => {
    const name = format.storage(plan.storageGb);
    return {
      id: plan.id,
      name,
      featured: plan.featured,
      badge: t("plans.discount", { percent }),
      price: money(price.perMonth),
      regular: money(price.regularPerMonth),
      terms: [
        t("plans.firstYear", { price: money(price.firstPayment) }),
        t("plans.renews", { price: money(price.renewal) }),
        t("plans.yearlySaving", { percent: format.percent(price.yearlySaving) }),
      ].join("\n"),
      href: buildCheckoutLink(pricing.checkout.personal, order, attribution),
      action: t("plans.choose", { plan: name }),
      includes: includes("personal", name, ["links", "support"]),
    };
  };

  return {
    periods: ["year", "month"].map((name) => ({
      label: t(`plans.${name}`),
      href: `/?period=${name}#plans`,
      isCurrent: name === period,
    })),
    currency,
    currencies: pricing.currencies,
    currencyLabel: `${t("plans.currency")}: `,
    regularLabel: `${t("plans.regularPrice")} `,
    perMonth: t("plans.perMonth"),
    coupon: t("plans.couponApplied", { code: coupon.code, percent }),
    couponIcon: chrome.icons["ticket-percent"],
    guarantee: t("plans.guarantee"),
    guaranteeIcon: chrome.icons["shield-check"],
    cards: [free, ...plans.map(paid)],
  };
}
