import type { ReactNode } from "react";
import { Band, Intro, Points } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Drawing } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function Split({ section, first }: SectionProps<"split">): ReactNode {
  const { href } = useRenderContext();
  const { action, flip } = section;
  return (
    <Band section={section} className={flip ? "split beside flip" : "split beside"}>
      <Intro section={section} first={first}>
        <Points points={section.points} />
        {action && (
          <a className="onward" href={href(action.href)} data-track={action.label}>
            {action.label}
          </a>
        )}
      </Intro>
      <Drawing picture={section.picture} />
    </Band>
  );
}
