import { createHostMatcher } from "./raw-address.ts";

export interface SiteContext {
  /** Every page that is served, without a language prefix. */
  livePaths: readonly string[];
  /** The hosts of this site, with a port where it has one. */
  ownHosts: readonly string[];
  /** Of every language, the default and inactive ones too, as `de` or `/de`. */
  languagePrefixes: readonly string[];
}

export interface Site {
  livePaths: readonly string[];
  languages: ReadonlySet<string>;
  isOwnHost(host: string): boolean;
}

export function buildSite({ livePaths, ownHosts, languagePrefixes }: SiteContext): Site {
  const languages = languagePrefixes.map((prefix) => prefix.replaceAll("/", "").toLowerCase());
  return {
    livePaths,
    languages: new Set(languages.filter(Boolean)),
    isOwnHost: createHostMatcher(ownHosts),
  };
}
