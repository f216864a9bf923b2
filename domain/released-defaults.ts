// Content and documents of release 1 could leave these out, since the code then held the sample
// site's values. They apply only where the content or the document has none of its own.

export const DEFAULT_CATEGORIES = [
  "business",
  "cybersecurity-news",
  "expert-analysis",
  "how-to",
  "infosec-101",
  "people-and-culture",
  "product-news",
];

export const DEFAULT_LINKS = {
  plans: "/plans",
  download: "/download",
  privacy: "/privacy-policy",
  offer: "/special",
  businessOffer: "/special/business",
  business: "/business-cloud-storage",
  contactSales: "/business#contact",
  unsubscribe: "/unsubscribe",
  reportForm: "/ransomware-research-gated#report",
  reportFile: "/media/research/ransomware-report.pdf",
  windows: "/download/windows",
  mac: "/download/mac",
  ios: "/download/ios",
  android: "/download/android",
  web: "/download/web-access",
};

export const DEFAULT_POLICY_LINK = "/privacy-policy/cookies";

/** By campaign id: its look, and the key of its name in the interface texts. */
export const DEFAULT_CAMPAIGNS = new Map([
  ["sales-sticky-banner-v1", { look: "ember", nameKey: "sale.v1" } as const],
  ["sales-sticky-banner-v2", { look: "ticket", nameKey: "sale.v2" } as const],
  ["sales-sticky-banner-v3", { look: "midnight", nameKey: "sale.v3" } as const],
  ["cyber-month-banner", { look: "cyber", nameKey: "sale.cyber" } as const],
]);

/** The interface texts on the cards of storage plans, which are those with a size and no name. */
export const STORAGE_PLAN_TEXTS = {
  features: {
    free: includes("storage", "devices", "versions", "backup"),
    personal: includes("storage", "devices", "versions", "links", "support"),
    business: includes("storagePerUser", "devices", "versions", "admin", "sso"),
    largerTeams: includes("everything", "onboarding", "support"),
  },
  badge: "plans.featured",
  freeTerms: "plans.freeTerms",
  largerTerms: "plans.largerTerms",
  guarantee: "plans.guarantee",
};

function includes(...names: string[]): string[] {
  return names.map((name) => `plans.includes.${name}`);
}
