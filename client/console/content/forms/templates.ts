import type { FormDefinition, FormField, FormLine, FormText } from "#domain/forms/definitions.ts";
import { slugify } from "#domain/text/slug.ts";
import { writeYaml } from "../yaml/write.ts";

/** A form before it is compiled, when its texts are no markup yet. */
interface WrittenForm extends Pick<FormDefinition, "fields" | "button" | "download"> {
  smallPrint?: FormText | FormLine | undefined;
  thanks?: object | undefined;
}

interface Template extends WrittenForm {
  name: string;
  summary: string;
}

// These labels are interface texts, and so come translated.
const NAME: FormField = {
  name: "name",
  type: "text",
  label: { textKey: "form.field.name" },
  required: true,
};
const EMAIL: FormField = {
  ...NAME,
  name: "email",
  type: "email",
  label: { textKey: "form.field.email" },
};
const COMPANY: FormField = {
  name: "company",
  type: "text",
  label: { textKey: "form.field.company" },
};
const MESSAGE: FormField = {
  name: "comment",
  type: "long-text",
  label: { textKey: "form.field.comment" },
};

export const TEMPLATES: [Template, ...Template[]] = [
  {
    name: "Message",
    summary: "Name, email address and a message",
    fields: [NAME, EMAIL, { ...MESSAGE, required: true }],
  },
  {
    name: "Demo request",
    summary: "Name, email address, company, team size and a preferred day",
    fields: [
      NAME,
      EMAIL,
      { ...COMPANY, required: true },
      { name: "preferredDay", type: "date", label: "Preferred day", earliest: "today" },
      {
        name: "teamSize",
        type: "radios",
        label: "Team size",
        choices: ["1 to 10", "11 to 50", "51 to 200", "Over 200"].map((label) => ({
          value: label,
          label,
        })),
      },
      MESSAGE,
    ],
    button: "Request a demo",
  },
  {
    name: "Newsletter",
    summary: "Email address, and a box for agreeing to get email",
    fields: [
      EMAIL,
      {
        name: "newsletter",
        type: "checkbox",
        label: "Send me news from {{brand}} by email. I can unsubscribe at any time.",
        required: true,
      },
    ],
    button: "Subscribe",
    smallPrint: "We use your address only to send you this newsletter.",
    thanks: { text: "We have your request for the newsletter." },
  },
  {
    name: "Gated download",
    summary: "Name, email address and company, in return for a file",
    fields: [NAME, EMAIL, COMPANY],
    button: "Get the download",
    download: { file: "" },
  },
];

/** A definition as its file. A choice that is stored as it is shown needs no value. */
export function writeForm(form: WrittenForm & { title: string }): string {
  const { title, button, smallPrint, thanks, download } = form;
  const fields = form.fields.map(({ choices, ...field }) => ({
    ...field,
    choices: choices?.map((choice) => (choice.label === choice.value ? choice.value : choice)),
  }));
  return writeYaml(
    JSON.parse(JSON.stringify({ title, fields, button, smallPrint, thanks, download })),
  );
}

/** `Über uns!` gives `uber-uns`. */
export const proposeName = (title: string): string =>
  slugify(title.replaceAll("ß", "ss"))
    .replace(/[^a-z\d-]/g, "")
    .replace(/^[\d-]+/, "")
    .replace(/-+/g, "-")
    .slice(0, 32)
    .replace(/-$/, "");
