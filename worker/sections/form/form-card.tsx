import type { ReactNode } from "react";
import { findCaptcha } from "#domain/forms/captcha.ts";
import {
  HONEYPOT_FIELD,
  SHOWN_AT_FIELD,
  UNSUBSCRIBE_FORM,
  VERSION_FIELD,
} from "#domain/forms/definitions.ts";
import { randomId } from "#domain/random-id.ts";
import { useRenderContext } from "../../render/context.tsx";
import { FormWords } from "../../render/form-texts.tsx";
import type { Visit } from "../../render/visit.ts";
import type { LoadedForm } from "../../storage/forms.ts";
import { formAddress } from "./address.ts";
import { Summary } from "./errors.tsx";
import { Field } from "./field.tsx";
import { Thanks } from "./thanks.tsx";

/** A form in whichever state it is: empty, to be corrected, or sent. */
export function FormCard({ form, visit }: { form: LoadedForm; visit: Visit }): ReactNode {
  const { t, href, uiLang, site, links, locale } = useRenderContext();
  const { searchParams: query, pathname, search } = visit.url;
  const { name, version } = form;
  const attempt = visit.attempt?.form === name ? visit.attempt : undefined;
  if (!attempt && query.get("sent") === name)
    return <Thanks form={form} url={visit.url} token={query.get("token")} />;

  // A signed link stands for the address, so there is none to type.
  const hasLink = name === UNSUBSCRIBE_FORM && query.has("token");
  const isLinked = hasLink && visit.linkedEmail !== undefined && !attempt?.errors["email"];
  const isBadLink = hasLink ? !isLinked : form.download && query.get("link") === "expired";
  const problem = attempt ? attempt.problem : isBadLink ? "link" : undefined;
  const captcha = isLinked ? undefined : findCaptcha(name, site.config.integrations);
  return (
    <form
      id={`form-${name}`}
      className="form-card light"
      method="post"
      // Without a fragment, so that the summary's autofocus is obeyed.
      action={pathname + search}
      noValidate
      data-form={name}
      data-unsent={t("form.error.notSaved")}
      {...uiLang}
    >
      <Summary form={form} problem={problem} errors={attempt?.errors ?? {}} now={visit.now} />
      <input type="hidden" name="form" value={name} />
      <input type="hidden" name="nonce" value={attempt?.nonce ?? randomId()} />
      <input type="hidden" name={SHOWN_AT_FIELD} value={pathname} />
      {version && <input type="hidden" name={VERSION_FIELD} value={version} />}
      {isLinked && (
        <p className="form-linked">
          {`${t("form.linked")} `}
          <strong dir="ltr">{visit.linkedEmail}</strong>
          <a href={formAddress(visit.url, name, { another: name })}>{t("form.otherAddress")}</a>
        </p>
      )}
      {form.fields
        .filter((field) => !isLinked || field.name !== "email")
        .map((field) => (
          <Field
            key={field.name}
            form={name}
            field={field}
            now={visit.now}
            error={attempt?.errors[field.name]}
            value={attempt?.typed[field.name] ?? (field.type === "country" ? visit.country : "")}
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
        <FormWords text={form.button ?? { textKey: "form.send" }} />
      </button>
      <p className="fine">
        {form.smallPrint && <FormWords text={form.smallPrint} />}
        {`${form.smallPrint ? "" : t("form.privacy")} `}
        {links.privacy && <a href={href(links.privacy)}>{t("nav.privacy")}</a>}
      </p>
    </form>
  );
}
