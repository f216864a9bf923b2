import type { ReactNode } from "react";
import { useRenderContext } from "./context.tsx";

export function Contents({
  headings,
}: {
  headings: readonly { id: string; text: string }[];
}): ReactNode {
  const { t, uiLang } = useRenderContext();
  return (
    <nav className="contents" aria-labelledby="contents-title" data-track-action="Contents">
      <p className="eyebrow" id="contents-title" {...uiLang}>
        {t("action.contents")}
      </p>
      <ol>
        {headings.map(({ id, text }) => (
          <li key={id}>
            <a href={`#${id}`} data-track={id}>
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
