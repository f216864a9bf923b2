import type { ReactNode } from "react";
import { findCaptcha } from "#domain/forms/captcha.ts";
import {
  fieldNames,
  FORM_FIELDS,
  HONEYPOT_FIELD,
  SHOWN_AT_FIELD,
  type FormName,
} from "#domain/forms/definitions.ts";
import type { FormAttempt } from "#domain/forms/schemas.ts";
import { randomId } from "#domain/random-id.ts";
import { joinQuery, splitQuery, withoutParameters } from "#domain/routing/query.ts";
import { useRenderContext } from "../../render/context.tsx";
import { Icon } from "../../render/rich.tsx";
import type { Visit } from "../../render/visit.ts";
import { errorText, Field, fieldId, labelText } from "./field.tsx";

const OWN_WORDING = new Set<FormName>(["invite", "report", "unsubscribe"]);
/** The query parameters that put a form into a state. */
const STATE_PARAMETERS = ["sent", "token", "link", "another"];

/** The address of a form in the state that `state` names. */
export function formAddress(
  { pathname, search }: URL,
  form: FormName,
  state: Record<string, string>,
): string {
  const kept = withoutParameters(splitQuery(search), (name) => STATE_PARAMETERS.includes(name));
  return `${pathname}${joinQuery([...kept, String(new URLSearchParams(state))])}#form-${form}`;
}

/** A form in whichever state it is: empty, to be corrected, or sent. */
export function FormCard({ form, visit }: { form: FormName; visit: Visit }): ReactNode {
  const { t, href, uiLang, site, links, locale } = useRenderContext();
  const { searchParams: query, pathname, search } = visit.url;
  const attempt = visit.attempt?.form === form ? visit.attempt : undefined;
  if (!attempt && query.get("sent") === form)
    return <FormDone form={form} url={visit.url} token={query.get("token")} />;

  // A signed link stands for the address, so there is nothing to type.
  const hasLink = form === "unsubscribe" && query.has("token");
  const isLinked = hasLink && visit.linkedEmail !== undefined && !attempt?.errors.email;
  const isBadLink = hasLink ? !isLinked : form === "report" && query.get("link") === "expired";
  const problem = attempt ? attempt.problem : isBadLink ? "link" : undefined;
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
      <input type="hidden" name={SHOWN_AT_FIELD} value={pathname} />
      {isLinked && (
        <p className="form-linked">
          {`${t("form.linked")} `}
          <strong dir="ltr">{visit.linkedEmail}</strong>
          <a href={formAddress(visit.url, form, { another: form })}>{t("form.otherAddress")}</a>
        </p>
      )}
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
              >{`${labelText(context, form, name)}: ${errorText(context, name, error)}`}</a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Invitations and unsubscribes take effect through the webhook, so without one less is promised. */
function thanksKeys(form: FormName, hasReport: boolean, hasWebhook: boolean): string[] {
  if (form === "invite")
    return hasWebhook ? ["form.done.invite", "form.done.inviteUnless"] : ["form.done.inviteStored"];
  if (form === "unsubscribe")
    return [hasWebhook ? "form.done.unsubscribe" : "form.done.unsubscribeStored"];
  return [hasReport ? "form.done.report" : "form.done.text"];
}

interface FormDoneProps {
  form: FormName;
  /** The form's page, if it still has the form. */
  url: URL | undefined;
  token: string | null;
}

export function FormDone({ form, url, token }: FormDoneProps): ReactNode {
  const { t, chrome, uiLang, links, site } = useRenderContext();
  const hasWebhook = site.config.integrations.webhook !== undefined;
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
      {thanksKeys(form, Boolean(hasReport), hasWebhook).map((key) => (
        <p key={key}>{t(key)}</p>
      ))}
      {url && FORM_FIELDS[form].contactEmail && (
        <a className="button" href={formAddress(url, form, { another: form })} data-another="">
          {t("form.done.another")}
        </a>
      )}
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
