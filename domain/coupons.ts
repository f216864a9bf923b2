export function isCouponCode(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

export interface Coupon {
  code: string;
  /** A percentage. Undefined when only the checkout knows it. */
  discount: number | undefined;
}

/**
 * Picks the one coupon that a checkout link carries. `candidates` come in order of precedence,
 * but a known smaller discount never displaces a larger one.
 */
export function pickBestCoupon(candidates: readonly Coupon[]): Coupon | undefined {
  const [first] = candidates;
  if (first?.discount === undefined) return first;
  return candidates.reduce((best, next) =>
    (next.discount ?? 0) > (best.discount ?? 0) ? next : best,
  );
}
