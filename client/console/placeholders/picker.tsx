import { useEffect, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { listPlanPlaceholders } from "#domain/pricing/operator-names.ts";
import { Dialog } from "../components/dialog.tsx";
import { usePricing } from "./use-placeholders.ts";
import "./picker.css";

const TITLE = "Insert a price or size";
const TEXT_FIELD = "textarea, input:not([type], [inputmode]), [contenteditable=true]";

/** Types a plan's placeholder into whichever text field had the focus last. */
export function PlaceholderPicker({ isLabelled }: { isLabelled?: boolean }): ReactNode {
  const last = useRef<HTMLElement>(null);
  const caret = useRef<Range>(undefined);
  const [opened, setOpened] = useState<{ field: HTMLElement | null }>();
  const open = (): void => setOpened({ field: last.current?.isConnected ? last.current : null });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function remember({ target }: FocusEvent): void {
      if (target instanceof HTMLElement && target.matches(TEXT_FIELD) && !target.closest("dialog"))
        last.current = target;
    }
    // A rich text loses its caret to the dialog, which a plain field does not.
    function keepCaret(): void {
      const selection = getSelection();
      if (last.current?.isContentEditable && last.current.contains(selection?.anchorNode ?? null))
        caret.current = selection?.getRangeAt(0).cloneRange();
    }
    function press(event: KeyboardEvent): void {
      if (event.key !== "/" || !(event.ctrlKey || event.metaKey) || event.target !== last.current)
        return;
      event.preventDefault();
      setOpened({ field: last.current });
    }
    document.addEventListener("focusin", remember, { signal });
    document.addEventListener("focusout", keepCaret, { signal });
    document.addEventListener("keydown", press, { signal });
    return () => listening.abort();
  }, []);

  function insert(text: string): void {
    flushSync(() => setOpened(undefined));
    opened?.field?.focus();
    if (opened?.field?.isContentEditable && caret.current) {
      getSelection()?.removeAllRanges();
      getSelection()?.addRange(caret.current);
    }
    // Only this types at the caret of any kind of field, as a key would.
    document.execCommand("insertText", false, text);
  }
  return (
    <>
      <button
        type="button"
        className={isLabelled ? "button quiet small" : "icon-button with-glyph insert-price"}
        aria-label={TITLE}
        aria-keyshortcuts="Control+/"
        title={`${TITLE} (Ctrl+/)`}
        onClick={open}
      >
        {isLabelled && TITLE}
      </button>
      {opened && (
        <Dialog title={TITLE} onClose={() => setOpened(undefined)}>
          <Choices onPick={opened.field ? insert : undefined} />
        </Dialog>
      )}
    </>
  );
}

function Choices({ onPick }: { onPick: ((text: string) => void) | undefined }): ReactNode {
  const pricing = usePricing();
  const all = pricing ? listPlanPlaceholders(pricing) : [];
  const byPlan = Map.groupBy(all, ({ name }) => name.split(".")[1]);
  return (
    <>
      <p className="fine">
        Each visitor gets the regular price in their own currency and language, and the text follows
        every change under Prices.
      </p>
      {!onPick && (
        <p className="notice warning">To insert one, close this and click into a text first.</p>
      )}
      {all.length === 0 && (
        <p className="empty">{pricing ? "No plan is saved yet." : "Loading the plans…"}</p>
      )}
      {Array.from(byPlan, ([id, placeholders]) => (
        <fieldset key={id} className="placeholder-choices">
          <legend>{placeholders[0]?.plan}</legend>
          {placeholders.map(({ name, label, value }) => (
            <button
              key={name}
              type="button"
              aria-disabled={!onPick}
              onClick={() => onPick?.(`{{${name}}}`)}
            >
              <span>{label}</span> <strong>{value}</strong> <code>{`{{${name}}}`}</code>
            </button>
          ))}
        </fieldset>
      ))}
    </>
  );
}
