import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from "react";
import { languageAttributes } from "#domain/text/language-attributes.ts";
import type { ConsentState } from "#domain/page-data/page-state.ts";
import { all } from "../page/dom.ts";
import { consent, policy } from "./store.ts";
import { Choices } from "./views/choices.tsx";

const FADE_OUT = 200;

interface ModalProps extends Pick<ConsentState, "texts" | "language" | "policyLink"> {
  isClosing: boolean;
  onDismiss(): void;
  onClosed(): void;
}

/** The dialog element fills the screen and is the overlay. The panel inside it is the container. */
export function Modal({
  texts,
  language,
  policyLink,
  isClosing,
  onDismiss,
  onClosed,
}: ModalProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOverlay = useRef(false);
  const [opener] = useState(() => document.activeElement);
  const [shownConsent] = useState(consent);

  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Restore the focus on unmount, since the banner with the opening button is hidden until then.
  useEffect(
    () => () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined),
    [opener],
  );
  useEffect(() => {
    const timer = isClosing
      ? setTimeout(onClosed, matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : FADE_OUT)
      : undefined;
    return () => clearTimeout(timer);
  }, [isClosing, onClosed]);

  const dismissOutside = ({ target }: MouseEvent): void => {
    // A drag that only ends on the overlay, as when selecting text, must not dismiss the modal.
    const isOverlay = pressedOverlay.current && target === dialog.current;
    if (isOverlay || target instanceof HTMLAnchorElement) onDismiss();
  };

  return (
    <dialog
      ref={dialog}
      className={isClosing ? "consent-modal closing" : "consent-modal"}
      aria-labelledby="consent-modal-title"
      aria-modal="true"
      {...languageAttributes(language)}
      onCancel={(event) => {
        event.preventDefault();
        onDismiss();
      }}
      onClose={onClosed}
      onPointerDown={({ target }) => void (pressedOverlay.current = target === dialog.current)}
      onClick={dismissOutside}
      onKeyDown={trapFocus}
    >
      <div className="consent-panel">
        <h2 id="consent-modal-title">{texts.modal.title}</h2>
        <button
          className="consent-close"
          type="button"
          aria-label={texts.modal.close}
          onClick={onDismiss}
        />
        <Choices texts={texts} consent={shownConsent} gpc={policy().gpc} policyLink={policyLink} />
      </div>
    </dialog>
  );
}

/** Keeps Tab inside the dialog. Browsers otherwise move on to their own toolbar. */
function trapFocus(event: KeyboardEvent<HTMLDialogElement>): void {
  const stops = all("a, button, [role=switch]:enabled", event.currentTarget);
  const [edge, opposite] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.key !== "Tab" || event.target !== edge) return;
  event.preventDefault();
  opposite?.focus();
}
