import type { ReactNode } from "react";
import { findCaptcha } from "#domain/forms/captcha.ts";
import { fieldNames, HONEYPOT_FIELD, type FormName } from "#domain/forms/definitions.ts";
import type { FormAttempt } from "#domain/forms/schemas.ts";
import { randomId } from "#domain/random-id.ts";
import { useRenderContext } from "../../render/context.tsx";
import { Icon } from "../../render/rich.tsx";
import type { Visit } from "../../render/visit.ts";
import { errorText, Field, fieldId } from "./field.tsx";

const OWN_WORDING = new Set<FormName>(["invite", "report", "unsubscribe"]);

/** A form in whichever state it is: empty, to be corrected, or sent. */
export function FormCard({ form, visit }: { form: FormName; visit: Visit }): ReactNode {
  const { t, href, uiLang, site, links, locale } = useRenderContext();
  const { searchParams: query, pathname, search } = visit.url;
  const attempt = visit.attempt?.form === form ? visit.attempt : undefined;
  if (!attempt && query.get("sent") === form)
    return <FormDone form={form} token={query.get("token")} />;

  const problem = attempt ? attempt.problem : query.get("link") === "expired" ? "link" : undefined;
  // A signed link stands for the address, so there is nothing to type.
  const isLinked =
    form === "unsubscribe" && query.has("token") && problem !== "link" && !attempt?.errors.email;
  const captcha = isLinked ? undefined : findCaptcha(form, site.config.integrations);
  return (
    <form
      id={`form-${form}`}
      className="form-card light"
      method="post"
      // Without a fragment, so that the summary's autofocus is obeyed.
      action={pathname + search}
      noValidate
      data-form={form}
      data-unsent={t("form.error.notSaved")}
      {...uiLang}
    >
      <Summary form={form} problem={problem} errors={attempt?.errors ?? {}} />
      <input type="hidden" name="form" value={form} />
      <input type="hidden" name="nonce" value={attempt?.nonce ?? randomId()} />
      {(isLinked ? [] : fieldNames(form)).map((name) => (
        <Field
          key={name}
          form={form}
          name={name}
          error={attempt?.errors[name]}
          value={attempt?.typed[name] ?? (name === "country" ? visit.country : "")}
        />
      ))}
      <input
        className="honeypot"
        name={HONEYPOT_FIELD}
        tabIndex={-1}
        autoComplete="off"
        aria-hidden="true"
      />
      {captcha && (
        <div
          className="captcha"
          data-captcha={captcha.slot}
          data-key={captcha.siteKey}
          data-script={captcha.scriptUrl}
          data-language={locale}
        />
      )}
      <button className="button">
        {t(OWN_WORDING.has(form) ? `form.submit.${form}` : "form.send")}
      </button>
      <p className="fine">
        {`${t("form.privacy")} `}
        <a href={href(links.privacy)}>{t("nav.privacy")}</a>
      </p>
    </form>
  );
}

function Summary({
  form,
  problem,
  errors,
}: Pick<FormAttempt, "form" | "problem" | "errors">): ReactNode {
  const context = useRenderContext();
  const failed = fieldNames(form).flatMap((name) =>
    errors[name] ? [{ name, error: errors[name] }] : [],
  );
  if (!problem && failed.length === 0) return null;
  return (
    <div className="form-summary" role="alert" tabIndex={-1} autoFocus>
      <strong>{context.t(`form.error.${problem ?? "summary"}`)}</strong>
      {failed.length > 0 && (
        <ul>
          {failed.map(({ name, error }) => (
            <li key={name}>
              <a
                href={`#${fieldId(form, name)}`}
              >{`${context.t(`form.field.${name}`)}: ${errorText(context, name, error)}`}</a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function FormDone({ form, token }: { form: FormName; token: string | null }): ReactNode {
  const { t, chrome, uiLang, links } = useRenderContext();
  const hasReport = form === "report" && token;
  return (
    <div
      id={`form-${form}`}
      className="form-card form-done light"
      role="status"
      tabIndex={-1}
      {...uiLang}
    >
      <Icon icon={chrome.icons["circle-check"]} />
      <strong>{t("form.done.title")}</strong>
      <p>
        {t(
          OWN_WORDING.has(form) && (form !== "report" || hasReport)
            ? `form.done.${form}`
            : "form.done.text",
        )}
      </p>
      {hasReport && (
        <a
          className="button"
          href={`${links.reportFile}?${new URLSearchParams({ token })}`}
          data-track="report"
          data-track-event="download"
        >
          {t("form.done.download")}
        </a>
      )}
    </div>
  );
}
