import { createContext, use, type FunctionComponent, type ReactNode } from "react";
import type { ArticleSummary } from "#domain/blog/article.ts";
import type { Section, SectionOf } from "#domain/content/sections.ts";
import type { LoadedForm } from "../storage/forms.ts";
import type { PageOffers, Widget } from "./page.ts";
import type { Visit } from "./visit.ts";

export interface SectionProps<Type extends Section["type"]> {
  /** `Band` caches its markup under `hash`. */
  section: SectionOf<Type> & { hash?: string | undefined };
  /** The first section's title is the page's heading. */
  first: boolean;
}

/** What differs from request to request. */
export interface RequestProps {
  visit: Visit;
  offers: PageOffers;
  widget: Widget;
  /** It is loaded only for a page that lists articles. */
  blogIndex: readonly ArticleSummary[];
  /** Those that the page shows. */
  forms: readonly LoadedForm[];
}

const RequestContext = createContext<RequestProps | undefined>(undefined);
export const RequestProvider = RequestContext.Provider;

/** The only way for a section to see the visitor. It takes the hash away, so nothing personal is cached. */
export function perRequest<Type extends Section["type"]>(
  Component: FunctionComponent<SectionProps<Type> & RequestProps>,
): FunctionComponent<SectionProps<Type>> {
  return function PerRequest({ section, first }): ReactNode {
    const request = use(RequestContext);
    return (
      request && <Component section={{ ...section, hash: undefined }} first={first} {...request} />
    );
  };
}
