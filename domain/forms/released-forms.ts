import type { FormDefinition, FormField, TextKey } from "./definitions.ts";

// Pages of release 1 name these forms without a file for them, since the code then held them.
// A site's own file of the same name replaces one.

const text = (key: string): TextKey => ({ textKey: `form.${key}` });

function optional(name: string, type: FormField["type"], label = name): FormField {
  return { name, type, label: text(`field.${label}`) };
}
const required: typeof optional = (...field) => ({ ...optional(...field), required: true });

const NAME = required("name", "text");
const EMAIL = required("email", "email");
const OWN_EMAIL = required("email", "email", "ownEmail");
const THEIR_EMAIL = { ...required("contactEmail", "email"), otherPerson: true };
const PHONE = optional("phone", "phone");
const COMMENT = optional("comment", "long-text");
const APPLICATION = [NAME, EMAIL, required("website", "website"), COMMENT];

export function listReleasedForms(reportFile: string | undefined): FormDefinition[] {
  return [
    {
      name: "contact",
      title: "Contact",
      fields: [NAME, EMAIL, PHONE, { ...COMMENT, required: true }],
    },
    {
      name: "sales",
      title: "Sales",
      fields: [
        NAME,
        EMAIL,
        required("company", "text"),
        PHONE,
        required("country", "country"),
        { ...required("licenseAmount", "number"), min: 1, max: 100_000 },
        COMMENT,
      ],
    },
    { name: "affiliate", title: "Affiliate", fields: APPLICATION },
    { name: "creators", title: "Creators", fields: APPLICATION },
    {
      name: "referral",
      title: "Referral",
      fields: [
        required("name", "text", "ownName"),
        OWN_EMAIL,
        { ...required("company", "text", "contactCompany"), otherPerson: true },
        THEIR_EMAIL,
      ],
    },
    {
      name: "invite",
      title: "Invite",
      fields: [OWN_EMAIL, THEIR_EMAIL],
      button: text("submit.invite"),
      thanks: {
        text: text("done.invite"),
        note: text("done.inviteUnless"),
        withoutWebhook: text("done.inviteStored"),
      },
    },
    {
      name: "report",
      title: "Report",
      fields: [NAME, EMAIL, optional("company", "text")],
      button: text("submit.report"),
      ...(reportFile && {
        thanks: { text: text("done.report") },
        download: { file: reportFile, button: text("done.download") },
      }),
    },
    {
      name: "unsubscribe",
      title: "Unsubscribe",
      fields: [EMAIL],
      button: text("submit.unsubscribe"),
      thanks: { text: text("done.unsubscribe"), withoutWebhook: text("done.unsubscribeStored") },
    },
  ];
}

export const RELEASED_FORM_NAMES = listReleasedForms(undefined).map(({ name }) => name);

export const findReleasedForm = (name: string, reportFile?: string): FormDefinition | undefined =>
  listReleasedForms(reportFile).find((form) => form.name === name);
