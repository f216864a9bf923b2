import type { ReactNode } from "react";
import type { Audience } from "#domain/config/fields.ts";
import type { ArticleSummary } from "#domain/blog/article.ts";
import type { Section } from "#domain/content/sections.ts";
import { devicePlatform } from "#domain/platform.ts";
import { LatestArticles } from "../blog/cards.tsx";
import type { Part, Widget } from "../pages/view.ts";
import { Plans } from "../plans/plans.tsx";
import type { PageVisit } from "../visit/page-visit.ts";
import { ChartSection } from "./chart.tsx";
import { CookieSettings, CookieTable } from "./cookies.tsx";
import { Download, Platforms } from "./downloads.tsx";
import { FormSection } from "./form.tsx";
import { IndustryRisk } from "./industry-risk.tsx";
import { Legal } from "./legal.tsx";
import { Cards, Contrast, Duties, Faq, Figures, Steps } from "./lists.tsx";
import { NotFound, Offline, Result } from "./messages.tsx";
import { CallToAction, Hero, Prose, Split } from "./pitches.tsx";
import { PressKit } from "./press-kit.tsx";
import { Sale } from "./sale.tsx";
import { Table } from "./table.tsx";

interface Surroundings {
  first: boolean;
  visit: PageVisit;
  audience: Audience;
  latest: readonly ArticleSummary[];
  widget: Widget;
}

/** A section's component, and whether its markup can be reused. `key` names the section's content. */
export function sectionPart(
  section: Section,
  key: string,
  { first, visit, audience, latest, widget }: Surroundings,
): Part {
  const fixed = (node: ReactNode, variant = ""): Part => ({
    key: key + variant,
    render: () => node,
  });
  const personal = (node: ReactNode): Part => ({ render: () => node });

  // oxfmt-ignore
  switch (section.type) {
    case "hero": return fixed(<Hero section={section} first={first} />);
    case "split": return fixed(<Split section={section} first={first} />);
    case "prose": return fixed(<Prose section={section} first={first} />);
    case "cta": return fixed(<CallToAction section={section} first={first} />);
    case "cards": return fixed(<Cards section={section} first={first} />);
    case "steps": return fixed(<Steps section={section} first={first} />);
    case "contrast": return fixed(<Contrast section={section} first={first} />);
    case "duties": return fixed(<Duties section={section} first={first} />);
    case "figures": return fixed(<Figures section={section} first={first} />);
    case "faq": return fixed(<Faq section={section} first={first} />);
    case "table": return fixed(<Table section={section} first={first} />);
    case "legal": return fixed(<Legal section={section} first={first} />);
    case "chart": return fixed(<ChartSection section={section} first={first} />);
    case "platforms": return fixed(<Platforms section={section} first={first} />);
    case "press-kit": return fixed(<PressKit section={section} first={first} />);
    case "cookie-table": return fixed(<CookieTable section={section} first={first} />);
    case "not-found": return fixed(<NotFound section={section} first={first} />);
    case "offline": return fixed(<Offline section={section} first={first} />);
    case "articles": return fixed(<LatestArticles section={section} first={first} articles={latest} />, ` ${latest.map(({ slug }) => slug).join()}`);
    case "download": return personal(<Download section={section} first={first} own={devicePlatform(visit.device)} />);
    case "plans": return personal(<Plans section={section} first={first} visit={visit} />);
    case "sale": return personal(<Sale section={section} first={first} visit={visit} audience={audience} />);
    case "form": return personal(<FormSection section={section} first={first} visit={visit} />);
    case "result": return personal(<Result section={section} first={first} visit={visit} />);
    case "industry-risk": return personal(<IndustryRisk section={section} first={first} visit={visit} />);
    case "cookie-settings": return personal(<CookieSettings section={section} first={first} visit={visit} widget={widget} />);
  }
}
