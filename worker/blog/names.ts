import type { LocalisedText } from "#domain/text/localised.ts";
import { pickText } from "#domain/text/localised.ts";
import type { RenderContext } from "../render/context.tsx";

// Each of these comes from the interface texts where the content has none of its own.

export function describeBlog({ chrome, language, t }: RenderContext): {
  title: string;
  description: string;
} {
  const { title = t("blog.title"), description = t("blog.description") } = chrome.blog ?? {};
  return {
    title: pickText(title, language.code),
    description: pickText(description, language.code),
  };
}

export function nameCategory({ chrome, t }: RenderContext, slug: string): LocalisedText {
  const category = chrome.blog?.categories?.find((one) => one.slug === slug);
  return category?.name ?? t(`blog.category.${slug}`);
}

export function describeCategory(
  context: RenderContext,
  slug: string,
): { title: string; description: string } {
  const { chrome, language, t } = context;
  const title = pickText(nameCategory(context, slug), language.code);
  const own = chrome.blog?.categories?.find((one) => one.slug === slug)?.description;
  const description = own ?? t("blog.categoryDescription", { category: title });
  return { title, description: pickText(description, language.code) };
}
