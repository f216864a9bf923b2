import { Hono } from "hono";
import * as z from "zod";
import { isSameCode } from "#domain/coupons.ts";
import { PREFERENCES_PATH, toLocalAddress } from "#domain/routing/addresses.ts";
import { replacePrefix } from "#domain/routing/languages.ts";
import { notAmong } from "../http/invalid-input.ts";
import { redirect, wantsJson } from "../http/responses.ts";
import type { AppContext, AppEnv } from "../middleware/context.ts";
import { storeCoupons } from "../middleware/coupons.ts";
import { switchPreviewLanguage } from "../middleware/preview.ts";
import { sameOrigin } from "../middleware/same-origin.ts";
import { validForm } from "../middleware/validators.ts";
import { withVisitor } from "../middleware/visitor.ts";

const pickerForm = z
  .object({
    back: z.string(),
    language: z.string(),
    currency: z.string(),
    removeCoupon: z.string(),
  })
  .partial();

export const preferenceRoutes = new Hono<AppEnv>();

/** Stores a currency or a language, or removes a coupon, and sends the visitor back to their page. */
preferenceRoutes.post(
  PREFERENCES_PATH,
  sameOrigin,
  validForm(pickerForm),
  ...withVisitor,
  async (c) => {
    const { back, language, currency = "", removeCoupon } = c.req.valid("form");
    let location = toLocalAddress(back, c.var.url.origin) ?? "/";
    if (language !== undefined) location = await pickLanguage(c, language, location);
    else if (removeCoupon === undefined) pickCurrency(c, currency);
    else forgetCoupon(c, removeCoupon);
    return wantsJson(c.req.raw) ? c.json({ location }) : redirect(location, 303);
  },
);

function pickCurrency(c: AppContext, currency: string): void {
  const { currencies } = c.var.site.pricing;
  if (!currencies.includes(currency)) throw notAmong("currencies", currencies);
  c.var.visitor.jar.set("currency", currency);
}

function forgetCoupon({ var: { visitor } }: AppContext, code: string): void {
  const { jar, coupons } = visitor;
  const [stored, other] = [coupons.stored, coupons.other].filter((held) => !isSameCode(code, held));
  storeCoupons(jar, { stored, other });
}

async function pickLanguage(c: AppContext, code: string, page: string): Promise<string> {
  const { languages, jar } = c.var.visitor;
  const language = languages.activeByCode(code);
  const codes = languages.active.map((one) => one.code);
  if (!language) throw notAmong("languages", codes);
  jar.set("locale", language.code);
  const url = new URL(page, c.var.url.origin);
  await switchPreviewLanguage(c, language.code, url);
  const { pathname, search, hash } = url;
  return replacePrefix(pathname, language.prefix, languages) + search + hash;
}
