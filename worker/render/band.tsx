import type { ReactNode } from "react";
import type { Html } from "#domain/content/fields.ts";
import type { Action, Section } from "#domain/content/sections.ts";
import { Cached } from "./cached.tsx";
import { useRenderContext } from "./context.tsx";
import { Rich } from "./rich.tsx";

interface BandProps {
  /** With a hash, the band's markup is cached under it. */
  section: Pick<Section, "id" | "tone"> & { type: string; hash?: string | undefined };
  /** The tone when the content names none. */
  tone?: Section["tone"];
  className?: string | undefined;
  /** The browser replaces it in place after a switch, or when a campaign ends. */
  isReplaceable?: boolean;
  children: ReactNode;
}

/** A full-width stripe of the page. Its class names are its tone and its section's type. */
export function Band({
  section,
  tone = "light",
  className,
  isReplaceable,
  children,
}: BandProps): ReactNode {
  return (
    <section
      id={section.id}
      className={`band ${section.tone ?? tone} ${className ?? section.type}`}
      data-section={section.id ?? section.type}
      data-replaceable={isReplaceable ? "" : undefined}
    >
      <Cached as="div" className="wrap" hash={section.hash}>
        {children}
      </Cached>
    </section>
  );
}

interface IntroProps {
  section: {
    eyebrow?: string | undefined;
    title?: string | undefined;
    text?: Html | string | undefined;
  };
  first: boolean;
  children?: ReactNode;
}

/** Eyebrow, title and text. Words between `*stars*` in the title are coloured. */
export function Intro({
  section: { eyebrow, title, text },
  first,
  children,
}: IntroProps): ReactNode {
  const Heading = first ? "h1" : "h2";
  return (
    title && (
      <div className="intro">
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <Heading>
          {title
            .split(/\*([^*]+)\*/)
            .map((words, at) => (at % 2 ? <em key={at}>{words}</em> : words))}
        </Heading>
        {text && <Rich className="lead" html={text} />}
        {children}
      </div>
    )
  );
}

/** The level below the section's own title. */
export function subheadingTag(first: boolean): "h2" | "h3" {
  return first ? "h2" : "h3";
}

export function Actions({
  actions,
  children,
}: {
  actions: readonly Action[];
  children?: ReactNode;
}): ReactNode {
  const { href } = useRenderContext();
  return (
    (actions.length > 0 || children) && (
      <p className="actions">
        {children}
        {actions.map((action, at) => (
          <a
            key={at}
            className={at > 0 || children ? "button quiet" : "button"}
            href={href(action.href)}
            data-track={action.label}
          >
            {action.label}
          </a>
        ))}
      </p>
    )
  );
}

export function Points({ points }: { points: readonly Html[] }): ReactNode {
  return (
    points.length > 0 && (
      <ul className="points">
        {points.map((point, at) => (
          <li key={at}>
            <Rich as="span" html={point} />
          </li>
        ))}
      </ul>
    )
  );
}

/** The number of columns that leaves no lone item in the last row, where there is one. */
export function gridColumns({ length }: readonly unknown[]): number {
  if (length <= 4) return length;
  return [3, 4].find((columns) => length % columns === 0) ?? (length % 3 === 1 ? 4 : 3);
}
