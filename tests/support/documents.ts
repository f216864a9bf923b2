import { Entries } from "#domain/content/compiler/entries.ts";
import { compileSite } from "#domain/content/compiler/site.ts";

export const prose = (text) =>
  `title: A page\ndescription: About it.\nsections:\n  - { type: prose, id: top, title: Hello, text: "${text}" }`;

export const navigation = (more = "") =>
  `header: []\nsignIn: /\ngetStarted: /\nfooter: []\nlegal: []\n${more}`;

/** The least that compiles, held in memory. */
export const LEAST_DOCUMENTS = {
  "content/brand.yaml": `
    { name: Loft, company: Loft, vpn: Loft VPN, slug: loft, domain: loft.test, logo: M0 0h32v32z,
      colors: { ink: "#111111", primary: "#3366cc", soft: "#99bbee", deep: "#224488", accent: "#ff9900" },
      mailboxes: { support: a, sales: b, privacy: c, security: d, press: e } }`,
  "content/catalogue.yaml": `
    { versionDays: { free: 1, personal: 2, business: 3 },
      platforms: { windows: &any { icon: box }, mac: *any, ios: *any, android: *any, huawei: *any, web: *any } }`,
  "content/navigation.yaml": navigation(),
  "content/pages/index.yaml": prose("Welcome to **{{brand}}**."),
  "content/pages/404.yaml": prose("Missing."),
  "content/pages/offline.yaml": prose("Offline."),
  "content/pages/cookie-settings.yaml": prose("Cookies."),
  "locales/en/site.json": '{ "blog": { "category": { "guides": "Guides" } } }',
  "locales/en/consent.json": '{ "title": "Cookies" }',
};

const NO_MEDIA = {
  findIcon: (name) => (name.startsWith("no-") ? undefined : "<path/>"),
  icons: {},
  findCard: async () => undefined,
  drawFiles: async () => ({ media: {}, pressKit: [], plainCard: "card" }),
};

/** Compiles the least site with `files` on top. */
export function compileDocuments(files = {}) {
  const documents = new Map(Object.entries({ ...LEAST_DOCUMENTS, ...files }));
  return compileSite(documents, { ...NO_MEDIA, entries: new Entries() }, 0);
}
