export const VIDEO_PROVIDERS = ["youtube", "vimeo"] as const;
export type VideoProvider = (typeof VIDEO_PROVIDERS)[number];

interface ProviderFacts {
  name: string;
  /** Who gets the visitor's data. */
  company: string;
  /** Where the player loads from. */
  origin: string;
  privacyPolicy: string;
}

export const PROVIDER_FACTS: Record<VideoProvider, ProviderFacts> = {
  youtube: {
    name: "YouTube",
    company: "Google",
    origin: "https://www.youtube-nocookie.com",
    privacyPolicy: "https://policies.google.com/privacy",
  },
  vimeo: {
    name: "Vimeo",
    company: "Vimeo",
    origin: "https://player.vimeo.com",
    privacyPolicy: "https://vimeo.com/privacy",
  },
};

/** Such as "YouTube (Google)". */
export function describeProvider(provider: VideoProvider): string {
  const { name, company } = PROVIDER_FACTS[provider];
  return name === company ? name : `${name} (${company})`;
}
