import type { ReactNode } from "react";
import { videoPlaceholder } from "#domain/embeds/placeholder.ts";
import { Band, Intro } from "../../render/band.tsx";
import { useRenderContext } from "../../render/context.tsx";
import { Rich } from "../../render/rich.tsx";
import type { SectionProps } from "../../render/section.tsx";

export function VideoSection({ section, first }: SectionProps<"video">): ReactNode {
  return (
    <Band section={section} className="screening stacked">
      <Intro section={section} first={first} />
      <figure>
        <Player section={section} />
        {section.caption && (
          <figcaption>
            <Rich as="span" html={section.caption} />
          </figcaption>
        )}
      </figure>
    </Band>
  );
}

function Player({ section }: Pick<SectionProps<"video">, "section">): ReactNode {
  const { media, t } = useRenderContext();
  const { video, poster, subtitles } = section;
  const title = section.title.replace(/\*([^*]+)\*/g, "$1");
  if ("provider" in video)
    return <Rich html={{ html: videoPlaceholder(video, title, poster?.html) }} />;
  return (
    // oxlint-disable-next-line jsx-a11y/media-has-caption -- it has a track when the editor gives one
    <video
      controls
      playsInline
      preload={poster ? "none" : "metadata"}
      src={video.href}
      poster={poster && media(poster.src)}
      aria-label={title}
    >
      {subtitles && <track kind="captions" src={subtitles.href} label={t("video.subtitles")} />}
    </video>
  );
}
