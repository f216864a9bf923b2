import { useId, useRef, type ReactNode } from "react";

/** By label. One that is false is left out. */
export type Actions = Record<string, (() => void) | false | undefined>;

const GAP = 4;

/** Rarer actions behind one button. The browser closes the list on Escape and on a click outside. */
export function ActionMenu({ label, actions }: { label: string; actions: Actions }): ReactNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const offered = Object.entries(actions).flatMap(([name, run]) => (run ? [{ name, run }] : []));

  function place({ style }: HTMLElement): void {
    const { top = 0, bottom = 0, right = 0 } = opener.current?.getBoundingClientRect() ?? {};
    const isBelow = bottom < innerHeight * 0.6;
    style.top = `${scrollY + (isBelow ? bottom + GAP : top - GAP)}px`;
    style.left = `${right}px`;
    style.translate = `max(-100%, ${GAP - right}px) ${isBelow ? "0" : "-100%"}`;
  }
  if (offered.length === 0) return null;
  return (
    <>
      <button
        ref={opener}
        type="button"
        className="icon-button with-glyph more"
        aria-label={label}
        popoverTarget={id}
      />
      <div
        id={id}
        className="panel action-menu"
        popover="auto"
        onBeforeToggle={({ currentTarget }) => place(currentTarget)}
      >
        {offered.map(({ name, run }) => (
          <button
            key={name}
            type="button"
            onClick={({ currentTarget }) => {
              currentTarget.parentElement?.hidePopover();
              // A dialog gives the focus back to whatever had it.
              opener.current?.focus();
              run();
            }}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
