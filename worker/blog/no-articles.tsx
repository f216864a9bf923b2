import type { ReactNode } from "react";
import { BLOG_PATH, FEED_PATH } from "#domain/blog/listing.ts";
import { useRenderContext } from "../render/context.tsx";
import { Icon } from "../render/rich.tsx";

/** Stands in for an empty list. With `hasOthers`, it leads to the articles that there are. */
export function NoArticles({ hasOthers }: { hasOthers: boolean }): ReactNode {
  const { t, href, chrome, uiLang } = useRenderContext();
  return (
    <div className="no-articles" {...uiLang}>
      <Icon icon={chrome.icons.rss} />
      <h2>{t("blog.empty")}</h2>
      <p>{t("blog.emptyText")}</p>
      <a className="onward" href={hasOthers ? href(BLOG_PATH) : FEED_PATH}>
        {t(hasOthers ? "blog.all" : "blog.feed")}
      </a>
    </div>
  );
}
