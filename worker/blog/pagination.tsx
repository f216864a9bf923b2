import type { ReactNode } from "react";
import { BLOG_INTERACTIONS } from "#domain/analytics/events.ts";
import { useRenderContext } from "../render/context.tsx";

interface PaginationProps {
  page: number;
  pages: number;
  address: (page: number) => string;
  /** The keys of the texts for the page before and the page after. */
  labels: [string, string];
}

/** The first page, the last, and the current one with its neighbours. */
export function Pagination({ page, pages, address, labels }: PaginationProps): ReactNode {
  const { t, href, format } = useRenderContext();
  if (pages < 2) return null;
  const numbers = [...new Set([1, page - 1, page, page + 1, pages])].filter(
    (number) => number >= 1 && number <= pages,
  );
  const link = (to: number): { href: string; "data-track": number } => ({
    href: href(address(to)),
    "data-track": to,
  });
  return (
    <nav
      className="pagination"
      aria-label={t("blog.pages")}
      data-track-category={BLOG_INTERACTIONS}
      data-track-action="Pagination"
    >
      <ul className="chips">
        {page > 1 && (
          <li>
            <a rel="prev" {...link(page - 1)}>
              {t(labels[0])}
            </a>
          </li>
        )}
        {numbers.map((number, at) => (
          <li
            key={number}
            className={number - (numbers[at - 1] ?? 0) > 1 ? "after-gap" : undefined}
          >
            <a
              {...link(number)}
              aria-label={t("blog.page", { page: number })}
              aria-current={number === page ? "page" : undefined}
            >
              {format.number(number)}
            </a>
          </li>
        ))}
        {page < pages && (
          <li>
            <a rel="next" {...link(page + 1)}>
              {t(labels[1])}
            </a>
          </li>
        )}
      </ul>
    </nav>
  );
}
