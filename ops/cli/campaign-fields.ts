import { Option, type Command } from "commander";
import { LOOKS, type Look } from "#domain/config/campaigns.ts";
import { audience, type Audience } from "#domain/config/fields.ts";
import { SOURCE_LANGUAGE } from "#domain/text/localised.ts";
import type { CampaignChange } from "#domain/operator/campaign-edits.ts";
import { parseZonedTime } from "#domain/operator/zoned-time.ts";
import { decimal, unknownNameError } from "./arguments.ts";

export interface FieldFlags {
  zone: string;
  start?: string;
  end?: string;
  hideCountdownStart?: string;
  hideCountdownEnd?: string;
  text?: string[];
  link?: string;
  coupon?: string;
  discount?: number;
  audience?: Audience;
  countries?: string[];
  look?: Look;
  clear?: string[];
}

/** From an option's name to its field. */
const CLEARABLE = new Map([
  ["hide-countdown-start", "hideCountdownStart"],
  ["hide-countdown-end", "hideCountdownEnd"],
  ...["text", "link", "coupon", "discount", "audience", "countries", "look"].map(
    (name): [string, string] => [name, name],
  ),
]);

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];
export const listed = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/[\s,]+/).filter(Boolean),
];

export function withFieldOptions(command: Command): Command {
  return command
    .option("--start <time>", 'such as "2026-11-27 09:00", or now')
    .option("--end <time>", "the first moment without it; a bare date means 00:00")
    .option("--hide-countdown-start <time>", "when the countdown disappears")
    .option("--hide-countdown-end <time>", "when it comes back")
    .option("--text <text>", "the banner's text; repeat it as de=… for one language", repeated)
    .option("--link <address>", "where the banner leads")
    .option("--coupon <code>", "the coupon that checkout links carry")
    .option("--discount <percent>", "what the coupon takes off", (text) =>
      decimal(text.replace(/%$/, "")),
    )
    .addOption(new Option("--audience <audience>", "whom it is for").choices(audience.options))
    .option("--countries <codes>", "where it shows, such as DE,AT,CH", listed)
    .addOption(new Option("--look <look>", "the banner's design").choices(LOOKS))
    .option("--clear <options>", "fields to remove, such as coupon,discount", listed);
}

export function parseChange(flags: FieldFlags, now: number, formerText: unknown): CampaignChange {
  const moment = (typed: string | undefined): number | undefined =>
    typed === undefined ? undefined : typed === "now" ? now : parseZonedTime(typed, flags.zone);
  const cleared = (flags.clear ?? []).map((name) => {
    const field = CLEARABLE.get(name);
    if (!field) throw unknownNameError("optional field", name, [...CLEARABLE.keys()]);
    return [field, null];
  });
  return {
    startTimestamp: moment(flags.start),
    endTimestamp: moment(flags.end),
    hideCountdownStart: moment(flags.hideCountdownStart),
    hideCountdownEnd: moment(flags.hideCountdownEnd),
    text: flags.text && mergeTexts(flags.text, formerText),
    link: flags.link,
    coupon: flags.coupon,
    discount: flags.discount,
    audience: flags.audience,
    countries: flags.countries?.map((code) => code.toUpperCase()),
    look: flags.look,
    ...Object.fromEntries(cleared),
  };
}

/** Merges the typed texts into the former ones. English alone is stored as one text for all. */
export function mergeTexts(
  typed: readonly string[],
  former: unknown,
): string | Record<string, string> {
  const texts: Record<string, string> =
    typeof former === "string" ? { [SOURCE_LANGUAGE]: former } : Object.assign({}, former);
  for (const one of typed) {
    const [, code, text = one] = /^([a-z]{2,3}(?:-[A-Za-z\d]+)*)=(.*)$/s.exec(one) ?? [];
    if (text) texts[code ?? SOURCE_LANGUAGE] = text;
    else delete texts[code ?? SOURCE_LANGUAGE];
  }
  const isForAll = Object.keys(texts).every((code) => code === SOURCE_LANGUAGE);
  return isForAll ? (texts[SOURCE_LANGUAGE] ?? "") : texts;
}
