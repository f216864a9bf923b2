import { BLOG_PATH, listPublished } from "#domain/blog/listing.ts";
import { ArticleCards } from "../../blog/cards.tsx";
import { Band, Intro, subheadingTag } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { perRequest } from "../../render/section.tsx";

const LATEST_ARTICLES = 3;

export const LatestArticles = perRequest<"articles">(({ section, first, visit, blogIndex }) => {
  const { t, href, uiLang } = useRenderContext();
  const latest = listPublished(blogIndex, undefined, visit).slice(0, LATEST_ARTICLES);
  // Which articles are public depends on the time and on a preview, and on nothing personal.
  const hash = JSON.stringify([section, first, latest.map(({ slug }) => slug)]);
  return (
    latest.length > 0 && (
      <Band section={{ ...section, hash }}>
        <Intro section={section} first={first}>
          <a className="onward" href={href(BLOG_PATH)} data-track="blog" {...uiLang}>
            {t("blog.all")}
          </a>
        </Intro>
        <ArticleCards articles={latest} Heading={subheadingTag(first)} action="Article" />
      </Band>
    )
  );
});
