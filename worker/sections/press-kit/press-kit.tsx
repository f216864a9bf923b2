import type { ReactNode } from "react";
import { Band, Intro, subheadingTag } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Icon, Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function PressKit({ section, first }: SectionProps<"press-kit">): ReactNode {
  const { chrome } = useRenderContext();
  const Heading = subheadingTag(first);
  return (
    <Band section={section}>
      <Intro section={section} first={first} />
      <ul className="grid" data-columns={3}>
        {chrome.pressKit.map(({ title, preview, onDark, downloads }) => (
          <li key={title}>
            <Rich className={onDark ? "specimen dark" : "specimen"} html={preview} />
            <Heading>{title}</Heading>
            <ul className="chips">
              {downloads.map(({ format, href }) => (
                <li key={format}>
                  <a
                    href={href}
                    download
                    aria-label={`${format}: ${title}`}
                    data-track={title}
                    data-track-event="download"
                  >
                    <Icon icon={chrome.icons.download} />
                    {format}
                  </a>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </Band>
  );
}
