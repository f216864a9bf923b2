import type { CookieJar } from "#domain/cookies/jar.ts";
import { isCouponCode } from "#domain/coupons.ts";
import type { HeldCoupons } from "#domain/pricing/held-coupons.ts";

export function readCoupons(jar: CookieJar): HeldCoupons {
  const find = (name: string): string | undefined => jar.all(name).find(isCouponCode);
  return { stored: find("coupon"), other: find("coupon_other") };
}

export function storeCoupons(jar: CookieJar, { stored, other }: HeldCoupons): void {
  for (const [name, code] of Object.entries({ coupon: stored, coupon_other: other })) {
    if (code) jar.set(name, code);
    else jar.remove(name);
  }
}
