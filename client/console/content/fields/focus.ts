import type { Path } from "#domain/problems.ts";
import { controlId } from "../../forms/form-context.tsx";

/** Focuses an element, and opens whatever it is folded away in. */
export function reveal(element: Element | null | undefined): void {
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  if (element instanceof HTMLElement) element.focus();
}

/** Tries the field itself, and then each field around it. */
export function revealField(path: Path): void {
  const control = document.getElementById(controlId(path));
  if (control || path.length === 0) reveal(control);
  else revealField(path.slice(0, -1));
}

export function revealFirstInput(within: Element | null | undefined): void {
  reveal(within?.querySelector("textarea, input") ?? within?.querySelector(".field button"));
}
