import type { Section } from "#domain/content/sections.ts";
import type { ContentLibrary } from "#domain/operator/content-api.ts";
import { formatWallClock } from "#domain/operator/zoned-time.ts";
import type { DocumentKind } from "../actions/addresses.ts";
import { startSection } from "../pages/starters.ts";
import { setYaml } from "../yaml/edit.ts";
import { writeYaml } from "../yaml/write.ts";

interface Template {
  name: string;
  summary: string;
  sections: Section["type"][];
}

export const TEMPLATES: [Template, ...Template[]] = [
  { name: "Blank page", summary: "An opening, and nothing else yet", sections: ["hero"] },
  {
    name: "Landing page",
    summary: "Opening, cards, steps, questions and a call to action",
    sections: ["hero", "cards", "steps", "faq", "cta"],
  },
  {
    name: "Offer with plans",
    summary: "Opening, prices that can carry a coupon, and questions",
    sections: ["hero", "plans", "faq"],
  },
  {
    name: "Page with a form",
    summary: "Opening, and a form that collects leads",
    sections: ["hero", "form"],
  },
  { name: "Text page", summary: "Opening, and running text", sections: ["hero", "prose"] },
];

// The title also stands in for the description, so that no filler can reach a search engine.

export function startPage(template: Template, title: string, library: ContentLibrary): string {
  const sections = template.sections.map((type, at) => ({
    ...startSection(type, library),
    ...(at === 0 && { title }),
  }));
  return writeYaml({ title, description: title, sections });
}

/** Today where the operator is. */
function writeToday(now: number, zone: string): string {
  const isNamed = zone.includes("/");
  const day = formatWallClock(now, isNamed ? zone : "UTC").slice(0, 10);
  return isNamed ? `${day} ${zone}` : day;
}

export function startArticle(
  title: string,
  author: string,
  now: number,
  { categories: [category] }: ContentLibrary,
  zone = "UTC",
): string {
  const head = writeYaml({
    title,
    description: title,
    date: writeToday(now, zone),
    category,
    author,
  });
  return `---\n${head}---\n\n`;
}

/** The copy has a title of its own, and takes over none of the original's addresses. */
export function copyDocument(
  kind: DocumentKind,
  text: string,
  title: string,
  now: number,
  zone = "UTC",
): string {
  const own =
    kind === "page"
      ? { path: undefined }
      : { slug: undefined, date: writeToday(now, zone), updated: undefined };
  const change = (yaml: string): string =>
    Object.entries({ title, redirectFrom: undefined, ...own }).reduce(
      (changed, [field, value]) => setYaml(changed, [field], value),
      yaml,
    );
  return kind === "page"
    ? change(text)
    : text.replace(/(?<=^\s*---[ \t]*\n)[\s\S]*?\n(?=---)/, change);
}
