import type { ReactNode } from "react";
import type { FormDefinition, FormLine } from "#domain/forms/definitions.ts";
import { useRenderContext } from "../../render/context.tsx";
import { FormWords } from "../../render/form-texts.tsx";
import { Icon } from "../../render/rich.tsx";
import { formAddress } from "./address.ts";

function listParagraphs(
  { thanks = {}, download }: FormDefinition,
  hasLink: boolean,
  hasWebhook: boolean,
): FormLine[] {
  // Its own words would promise a file that cannot be given.
  if (download && !hasLink) return [{ textKey: "form.done.text" }];
  if (thanks.withoutWebhook && !hasWebhook) return [thanks.withoutWebhook];
  const text = thanks.text ?? { textKey: download ? "form.done.fileReady" : "form.done.text" };
  return thanks.note ? [text, thanks.note] : [text];
}

interface ThanksProps {
  form: FormDefinition;
  /** The form's page, if it still has the form. */
  url: URL | undefined;
  /** Opens the form's download. */
  token: string | null;
}

export function Thanks({ form, url, token }: ThanksProps): ReactNode {
  const { t, chrome, uiLang, site } = useRenderContext();
  const { name, fields, thanks, download } = form;
  const hasWebhook = site.config.integrations.webhook !== undefined;
  return (
    <div
      id={`form-${name}`}
      className="form-card form-done light"
      role="status"
      tabIndex={-1}
      {...uiLang}
    >
      <Icon icon={chrome.icons["circle-check"]} />
      <strong>
        <FormWords text={thanks?.title ?? { textKey: "form.done.title" }} />
      </strong>
      {listParagraphs(form, Boolean(token), hasWebhook).map((text, at) => (
        <p key={at}>
          <FormWords text={text} />
        </p>
      ))}
      {url && fields.some(({ otherPerson }) => otherPerson) && (
        <a className="button" href={formAddress(url, name, { another: name })} data-another="">
          {t("form.done.another")}
        </a>
      )}
      {download && token && (
        <a
          className="button"
          href={`${download.file}?${new URLSearchParams({ token })}`}
          data-track={name}
          data-track-event="download"
        >
          <FormWords text={download.button ?? { textKey: "form.done.getFile" }} />
        </a>
      )}
    </div>
  );
}
