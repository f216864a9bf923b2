import type { ReactNode } from "react";
import { BLOG_INTERACTIONS } from "#domain/analytics/events.ts";
import { FEED_PATH, listPath, SEARCH_PATH } from "#domain/blog/listing.ts";
import { MAX_QUERY_LENGTH } from "#domain/blog/search.ts";
import { Intro } from "../render/band.tsx";
import { useRenderContext } from "../render/context.tsx";
import { Icon } from "../render/rich.tsx";

interface ListTopProps {
  title: string;
  text: string;
  eyebrow?: string | undefined;
  current?: string;
  query?: string;
}

export function ListTop({ title, text, eyebrow, current, query }: ListTopProps): ReactNode {
  const { t, href, chrome, site } = useRenderContext();
  return (
    <>
      <Intro section={{ title, eyebrow, text }} first />
      <form
        className="search"
        role="search"
        action={href(SEARCH_PATH)}
        data-track-category={BLOG_INTERACTIONS}
        data-track-submit="Search"
      >
        <input
          type="search"
          name="q"
          defaultValue={query}
          maxLength={MAX_QUERY_LENGTH}
          aria-label={t("blog.searchLabel")}
          placeholder={t("blog.searchLabel")}
        />
        <button className="button small">{t("blog.search")}</button>
      </form>
      <nav
        aria-label={t("blog.categories")}
        data-track-category={BLOG_INTERACTIONS}
        data-track-action="Category"
      >
        <ul className="chips">
          {[undefined, ...site.release.categories].map((category) => (
            <li key={category ?? "all"}>
              <a
                href={href(listPath({ category, page: 1 }))}
                aria-current={current === (category ?? "all") || undefined}
                data-track={category ?? "all"}
              >
                {t(category ? `blog.category.${category}` : "blog.all")}
              </a>
            </li>
          ))}
          <li>
            <a href={FEED_PATH} data-track="feed">
              <Icon icon={chrome.icons.rss} />
              {t("blog.feed")}
            </a>
          </li>
        </ul>
      </nav>
    </>
  );
}
