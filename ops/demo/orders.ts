import { listOrderGroups, type OrderGroup } from "#domain/orders/groups.ts";
import { byRank, type Random } from "./random.ts";
import type { MadeUpVisit } from "./visits.ts";

export interface MadeUpOrder {
  currency: string;
  amount: number;
  refunded: number;
  isAttributed: boolean;
  groups: OrderGroup[];
}

const PLANS = byRank([
  { plan: "demo-small", price: 4800 },
  { plan: "demo-large", price: 12_000 },
  { plan: "demo-team", price: 54_000 },
]);
const CURRENCIES = new Map(Object.entries({ DE: "EUR", FR: "EUR", NL: "EUR", GB: "GBP" }));

/** The order that a visit ends in, if any. Some come without the link's parameters, as without consent. */
export function makeUpOrders(random: Random, visit: MadeUpVisit, arm?: string): MadeUpOrder[] {
  if (visit.checkoutClicks === 0 || !random.chance(0.4)) return [];
  const { source, coupon, campaign, country } = visit;
  const { plan, price } = random.pick(PLANS);
  const isAttributed = random.chance(0.8);
  const link = {
    source: source.source,
    utm_medium: source.medium,
    utm_campaign: source.campaign,
    arm,
  };
  const money = {
    amount: (price * (campaign ? 7 : 10)) / 10,
    currency: CURRENCIES.get(country) ?? "USD",
  };
  const order = {
    id: "",
    repeat: false,
    plan,
    coupon,
    campaign,
    ...money,
    ...(isAttributed && link),
  };
  const groups = listOrderGroups(order, 0, [{ id: campaign, startTimestamp: 0, endTimestamp: 0 }]);
  return [{ ...money, refunded: random.chance(0.04) ? money.amount : 0, isAttributed, groups }];
}
