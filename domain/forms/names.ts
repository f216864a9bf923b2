import * as z from "zod";
import { withCode } from "../problems.ts";
import { HONEYPOT_FIELD, SHOWN_AT_FIELD, VERSION_FIELD } from "./definitions.ts";

/** Turnstile takes the name as its action, which can have 32 characters. */
export const formName = z
  .string()
  .regex(/^(?!constructor$)(?=.{1,32}$)[a-z][a-z\d]*(-[a-z\d]+)*$/, withCode("invalid_form_name"));

/** A browser puts each field on its form by name, in place of the form's own member of that name. */
const FORM_MEMBERS =
  `id action method dataset attributes children elements submit reset remove append
  prepend contains closest matches ariaBusy nodeName nodeType nodeValue tagName childNodes firstChild
  nextSibling parentNode parentElement ownerDocument className querySelector querySelectorAll
  getAttribute setAttribute hasAttribute removeAttribute getAttributeNames addEventListener
  replaceWith insertBefore isEqualNode`.split(/\s+/);

const RESERVED = new Set([
  "form",
  "nonce",
  "toJSON",
  HONEYPOT_FIELD,
  SHOWN_AT_FIELD,
  VERSION_FIELD,
  ...FORM_MEMBERS,
]);

export const isReservedName = (name: string): boolean =>
  RESERVED.has(name) || name in Object.prototype;

/** Without a hyphen, so that it is neither a captcha's field nor part of another field's id. */
export const fieldName = z
  .string()
  .regex(/^[a-z]\w{0,39}$/i, withCode("invalid_field_name"))
  .refine((name) => !isReservedName(name), withCode("reserved_field_name"));
