import { toLabel } from "../analytics/labels.ts";
import { isSameCode } from "../coupons.ts";
import type { Campaign } from "../config/campaigns.ts";
import type { Order } from "./messages.ts";

export type OrderDimension =
  | "total"
  | "source"
  | "medium"
  | "utmCampaign"
  | "campaign"
  | "coupon"
  | "plan"
  | "arm";

/** A row of the totals that an order adds to. An empty name stands for none. */
export type OrderGroup = [dimension: OrderDimension, name: string];

const ARM_TAG = /^[\w-]{1,64}\.[\w-]{1,64}\.[\da-f]{8}$/;
const MAX_ARMS = 10;

/** `campaigns` are ranked, the latest start first. */
export function listOrderGroups(
  order: Order,
  paidAt: number,
  campaigns: readonly Campaign[],
): OrderGroup[] {
  const coupon = toLabel(order.coupon?.toUpperCase() ?? "");
  const campaign =
    campaigns.find(({ id }) => id === order.campaign) ??
    campaigns.find((one) => one.startTimestamp <= paidAt && isSameCode(coupon, one.coupon));
  const tags = (order.arm ?? "").split(",").filter((tag) => ARM_TAG.test(tag));
  return [
    ["total", ""],
    ["source", toLabel(order.source ?? "")],
    ["medium", toLabel(order.utm_medium ?? "")],
    ["utmCampaign", toLabel(order.utm_campaign ?? "")],
    ["campaign", campaign?.id ?? ""],
    ["coupon", coupon],
    ["plan", order.plan],
    ...[...new Set(tags)].slice(0, MAX_ARMS).map((tag): OrderGroup => ["arm", tag]),
  ];
}
