import { Hono } from "hono";
import * as z from "zod";
import { PREFERENCES_PATH, toLocalAddress } from "#domain/routing/addresses.ts";
import { replacePrefix } from "#domain/routing/languages.ts";
import { notAmong } from "../http/invalid-input.ts";
import { redirect, wantsJson } from "../http/responses.ts";
import type { AppContext, AppEnv } from "../middleware/context.ts";
import { sameOrigin } from "../middleware/same-origin.ts";
import { validForm } from "../middleware/validators.ts";
import { withVisitor } from "../middleware/visitor.ts";

const pickerForm = z
  .object({ back: z.string(), language: z.string(), currency: z.string() })
  .partial();

export const preferenceRoutes = new Hono<AppEnv>();

/** Stores the currency or language that a visitor picked, and sends them back to their page. */
preferenceRoutes.post(PREFERENCES_PATH, sameOrigin, validForm(pickerForm), ...withVisitor, (c) => {
  const { back, language, currency = "" } = c.req.valid("form");
  const page = toLocalAddress(back, c.var.url.origin) ?? "/";
  const location =
    language === undefined ? pickCurrency(c, currency, page) : pickLanguage(c, language, page);
  return wantsJson(c.req.raw) ? c.json({ location }) : redirect(location, 303);
});

function pickCurrency(c: AppContext, currency: string, page: string): string {
  const { currencies } = c.var.site.pricing;
  if (!currencies.includes(currency)) throw notAmong("currencies", currencies);
  c.var.visitor.jar.set("currency", currency);
  return page;
}

function pickLanguage(c: AppContext, code: string, page: string): string {
  const { languages, jar } = c.var.visitor;
  const language = languages.activeByCode(code);
  const codes = languages.active.map((one) => one.code);
  if (!language) throw notAmong("languages", codes);
  jar.set("locale", language.code);
  const { pathname, search, hash } = new URL(page, c.var.url.origin);
  return replacePrefix(pathname, language.prefix, languages) + search + hash;
}
