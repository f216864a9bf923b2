import { MAIN_INTERACTIONS } from "#domain/analytics/events.ts";
import { track } from "../analytics/tracker.ts";
import { create, encodeForm, parseMarkup, post } from "../page/dom.ts";
import { setUpCaptcha, type FormCaptcha } from "./captcha.ts";

/** Longer than the Worker waits for the captcha service and D1 together. */
const TIMEOUT = 40_000;

/** Sends a form without leaving the page. The Worker checks it and renders what comes back. */
export function start(form: HTMLElement): void {
  if (!(form instanceof HTMLFormElement)) return;
  const captcha = setUpCaptcha(form);
  let isSending = false;
  form.ariaBusy = "false";
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    form.ariaBusy = "true";
    // `isSending` is set only after the challenge: closing one fires no event, so another click
    // must be able to open it again.
    await captcha?.solved().catch(console.warn);
    if (isSending) return;
    isSending = true;
    await send(form, captcha);
    isSending = false;
    form.ariaBusy = "false";
  });
}

async function send(form: HTMLFormElement, captcha: FormCaptcha | undefined): Promise<void> {
  const name = form.dataset["form"] ?? "";
  const report = (action: string): void =>
    track("submit", { category: MAIN_INTERACTIONS, action, label: name });
  let unsent = form.dataset["unsent"] ?? "";
  try {
    const response = await post(form.getAttribute("action") ?? "", encodeForm(form), {
      signal: AbortSignal.timeout(TIMEOUT),
    });
    // A server error comes after the captcha check, so the token is used up.
    if (response.status >= 500) captcha?.reset();
    const { sent, html, error } = await response.json();
    // A 403, as in a preview, is final, so show its reason in place of the advice to try again.
    if (response.status === 403) unsent = error ?? unsent;
    const next = parseMarkup(html ?? "").firstElementChild;
    if (!(next instanceof HTMLElement)) throw new Error("The Worker refused the form");
    report(sent ? "Form submit" : "Form error");
    if (sent) {
      form.replaceWith(next);
      next.focus();
    } else {
      showProblems(form, next);
    }
  } catch {
    report("Form error");
    const summary = create("div", { className: "form-summary", role: "alert", tabIndex: -1 });
    summary.textContent = unsent;
    showSummary(form, summary);
  }
}

/** Copies only the error messages, so that typed text and a solved captcha stay. */
function showProblems(form: HTMLFormElement, checked: HTMLElement): void {
  for (const message of form.querySelectorAll(".field-error")) message.remove();
  for (const field of checked.querySelectorAll(".field")) {
    const marked = field.querySelector("[name]");
    const control = document.getElementById(marked?.id ?? "");
    // After an invalid signed link, the response has a field that the form lacked.
    if (!control) form.querySelector(".honeypot")?.before(field);
    for (const attribute of ["aria-invalid", "aria-describedby"]) {
      const value = marked?.getAttribute(attribute);
      if (value) control?.setAttribute(attribute, value);
      else control?.removeAttribute(attribute);
    }
    control?.after(field.querySelector(".field-error") ?? "");
  }
  const summary = checked.querySelector<HTMLElement>(".form-summary");
  if (summary) showSummary(form, summary);
}

function showSummary(form: HTMLFormElement, summary: HTMLElement): void {
  form.querySelector(".form-summary")?.remove();
  form.prepend(summary);
  summary.focus();
}
