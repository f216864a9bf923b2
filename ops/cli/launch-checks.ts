import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parseDocument, type DocumentName, type Documents } from "#domain/config/documents.ts";
import { SAMPLE_BRAND } from "#domain/fixed-names.ts";
import { usesTags } from "#domain/config/integrations.ts";
import { SOURCES } from "#domain/content/compiler/documents.ts";
import { CAPTCHA_SECRETS, CAPTCHA_SLOTS, findCaptcha } from "#domain/forms/captcha.ts";
import type { LanguageCoverage, Status, StoredDocument } from "#domain/operator/api.ts";
import { pluralise } from "#domain/text/pluralise.ts";
import { listFirstFew } from "#domain/redirects/findings.ts";
import { listFiles } from "../files.ts";
import { SITE_ROOT } from "../project.ts";
import { readTextFile } from "../text-file.ts";

export interface SiteState {
  status: Status;
  stored: StoredDocument[];
  config: Documents;
  languages: LanguageCoverage[];
  /** Of the last RECENT_DAYS. */
  countingProblems: string[];
}

export const RECENT_DAYS = 7;

/** Under `.example`, or example.com and its like, which nobody can own. */
const SAMPLE_HOST = /(?:[\w-]+\.)+example(?![\w.-])|(?<![\w-])example\.(?:com|net|org)\b/gi;
const SAMPLE_LEGAL_TEXT = /\bsample\b.*\blawyer\b/;
const SAMPLE_CHANNEL = /\bsample channel\b/;

const readSiteFile = (file: string): string => readTextFile(join(SITE_ROOT, file));
const onlyTexts = (lines: readonly (string | false | undefined)[]): string[] =>
  lines.filter((line) => typeof line === "string");

/** What would be wrong or broken on a public site. */
export function listFaults({ status, stored, config }: SiteState): string[] {
  const { integrations, site, pricing } = config;
  const lacks = (setting: string): boolean => !status.settings.includes(setting);
  const secrets = onlyTexts([
    "SIGNING_SECRET",
    integrations.webhook && "WEBHOOK_SECRET",
    config.experiments.experiments.some(({ goal }) => goal === "order") && "ORDER_SECRET",
    ...CAPTCHA_SLOTS.map((slot) => integrations.captcha[slot] && CAPTCHA_SECRETS[slot]),
  ]);
  const { brand = "", company, vpn, slug } = status.placeholders;
  const brandHosts = findSampleHosts(status.placeholders);
  const legalTexts = findPages(SAMPLE_LEGAL_TEXT);
  return onlyTexts([
    !status.release && "No content is published. Run: content publish",
    SAMPLE_BRAND.test([brand, company, vpn, slug].join()) &&
      "content/brand.yaml: the name, company, sister product or slug is still the sample brand's.",
    brandHosts && `content/brand.yaml: the domain or a mailbox is a sample (${brandHosts}).`,
    ...stored.flatMap(({ name, publication }) => {
      const [hosts, state] = [findSampleHosts(config[name]), status.documents[`config:${name}`]];
      return [
        hosts && `config:${name} has sample addresses (${hosts}).`,
        state !== "ok" && `config:${name} is absent or faulty, and is served as ${state}.`,
        publication === "pending" && `config:${name} has a save that KV has not taken yet.`,
      ];
    }),
    !site.origin &&
      "config:site has no origin, so every hostname counts as canonical. Run: config edit site origin https://HOST",
    pricing.plans.length === 0 && "config:pricing has no plans.",
    legalTexts && `These legal texts say that they are samples, for a lawyer: ${legalTexts}.`,
    ...secrets
      .filter(lacks)
      .map((name) => `The secret ${name} is not set. Run: npx wrangler secret put ${name}`),
    usesTags(integrations) &&
      lacks("CONSOLE_HOST") &&
      "Tags are configured, and stay off in production until the variable CONSOLE_HOST is set.",
  ]);
}

/** What may be intended, but is easily overlooked. */
export function listReminders({
  status,
  config,
  languages,
  countingProblems,
}: SiteState): string[] {
  const { integrations, pricing, campaigns } = config;
  const seed = <Name extends DocumentName>(name: Name): Documents[Name] | undefined =>
    parseDocument(name, readSiteFile(`kv-seed/${name}.json`), status.placeholders).value;
  const seededCoupons = [
    ...(seed("campaigns")?.campaigns.map(({ coupon }) => coupon) ?? []),
    ...(seed("pricing")?.coupons.map(({ code }) => code) ?? []),
  ];
  const coupons = onlyTexts([
    ...campaigns.campaigns.map(({ coupon }) => coupon),
    ...pricing.coupons.map(({ code }) => code),
  ]).filter((code) => seededCoupons.includes(code));
  const translated = languages.filter(({ active, code }) => active && code !== "en");
  const channels = findPages(SAMPLE_CHANNEL);
  return onlyTexts([
    !status.production && "This is a development server. Name the deployed site with --url.",
    isDeepStrictEqual(pricing.plans, seed("pricing")?.plans) &&
      "The plans and prices are those of kv-seed/pricing.json, which come as samples.",
    coupons.length > 0 &&
      `The checkout must know the seeded coupons, or they must go: ${listFirstFew(coupons, ", ")}.`,
    channels && `These creator pages are for sample channels: ${channels}.`,
    translated.length > 0 &&
      `The translations come model-made and unreviewed. Active: ${translated.map(({ code }) => code).join(", ")}.`,
    ...translated.map(
      ({ code, texts }) => texts < 1 && `${code} is active, and lacks some interface texts.`,
    ),
    ...countingProblems.map(
      (problem) => `In the counts of the last ${RECENT_DAYS} days: ${problem}`,
    ),
    !Object.keys(integrations.captcha.forms).some((form) => findCaptcha(form, integrations)) &&
      "No form has a captcha.",
    !integrations.webhook && "There is no webhook, so nobody is told of a new lead.",
    integrations.webhook &&
      status.unsentSubmissions > 0 &&
      `The webhook never got ${pluralise(status.unsentSubmissions, "submission")} from before it was set. Run: lead send`,
    status.pendingDeliveries > 0 &&
      `The webhook has yet to take ${pluralise(status.pendingDeliveries, "submission")}.`,
    integrations.dynamicPricing &&
      !status.settings.includes("PRICING_TOKEN") &&
      "The pricing service is asked without a PRICING_TOKEN.",
    !status.settings.includes("CONSOLE_HOST") &&
      "CONSOLE_HOST is not set. Tags cannot be switched on in production without it.",
  ]);
}

function findSampleHosts(value: unknown): string | undefined {
  return listFirstFew([...new Set(JSON.stringify(value).match(SAMPLE_HOST))], ", ") || undefined;
}

/** Searches the pages of this checkout, since that is where they would be changed. */
function findPages(pattern: RegExp): string | undefined {
  const files = listFiles(SITE_ROOT, [SOURCES.pages]).filter(
    (file) => file.endsWith(".yaml") && pattern.test(readSiteFile(file)),
  );
  return listFirstFew(files, ", ") || undefined;
}
