import { grants, type Category, type Consent } from "../consent/settings.ts";
import { fitsCookie, type CookieJar } from "../cookies/jar.ts";

/** How a visitor came, as parameters for the checkout link. */
export type Attribution = [name: string, value: string][];

interface Group {
  category: Category;
  /** A parameter is kept in the session cookie of this prefix and its name. */
  prefix: string;
  names: string[];
}

const GROUPS: Group[] = [
  {
    category: "analytics",
    prefix: "",
    names: ["utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content"],
  },
  {
    category: "advertising",
    prefix: "click_",
    names: ["gclid", "gbraid", "wbraid", "msclkid", "fbclid", "li_fat_id"],
  },
];

export const ATTRIBUTION_PARAMETERS = GROUPS.flatMap(({ names }) => names);

const MAX_VALUE_LENGTH = 256;

/** An address with any parameter of a group replaces the whole group, so two arrivals never mix. */
function readGroup({ prefix, names }: Group, query: URLSearchParams, jar: CookieJar): Attribution {
  const isNewArrival = names.some((name) => query.get(name));
  return names.flatMap((name): Attribution => {
    const value = isNewArrival ? query.get(name) : jar.get(prefix + name);
    return value && value.length <= MAX_VALUE_LENGTH ? [[name, value]] : [];
  });
}

/** The address's parameters, else those kept from earlier in the visit, as far as consent allows. */
export function readAttribution(
  query: URLSearchParams,
  jar: CookieJar,
  consent: Consent,
): Attribution {
  const found = GROUPS.flatMap((group) =>
    grants(consent, group.category) ? readGroup(group, query, jar) : [],
  );
  // Google's tag keeps a click id of its own, as the last part of this cookie.
  const [, current, older] = /^2\.1\.k([\w-]+)|\.([\w-]+)$/.exec(jar.get("FPGCLAW") ?? "") ?? [];
  const clickId = grants(consent, "advertising") && (current ?? older);
  return clickId && !new Map(found).has("gclid") ? [...found, ["gclid", clickId]] : found;
}

/** Keeps the address's parameters for the rest of the visit. A refusal removes them with its other cookies. */
export function keepAttribution(query: URLSearchParams, jar: CookieJar, consent: Consent): void {
  for (const group of GROUPS) {
    if (!group.names.some((name) => query.get(name))) continue;
    const values = new Map(readGroup(group, query, jar).filter(([, value]) => fitsCookie(value)));
    for (const name of group.names) jar.mirror(consent, group.prefix + name, values.get(name));
  }
}
