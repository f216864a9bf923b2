/** Money in one currency, in hundredths. Currencies are never added to each other. */
export interface Earnings {
  currency: string;
  orders: number;
  paid: number;
  refunded: number;
  /** Paid less refunded. */
  net: number;
}

export interface Sales {
  orders: number;
  /** Those that came with a source, as only the orders of consenting visitors do. A funnel ends in these. */
  attributedOrders: number;
  revenue: Earnings[];
}

/** An empty name stands for none. */
export type NamedSales = { name: string } & Sales;

/** The orders of a period, each with all of its refunds. */
export interface SalesReport extends Sales {
  byDay: ({ day: string } & Sales)[];
  sources: NamedSales[];
  mediums: NamedSales[];
  utmCampaigns: NamedSales[];
  campaigns: NamedSales[];
  coupons: NamedSales[];
  plans: NamedSales[];
}
