import { splitQuery, joinQuery, withoutParameters } from "../routing/query.ts";

const PERSONAL_PARAMETER = /^(email|name|phone|comment|country|address|licenseAmount)$/i;

/** An address as analytics may see it: without personal parameters, and without its fragment. */
export function redactAddress(address: string): string {
  const [, start = "", search = ""] = /^([^?#]*)([^#]*)/.exec(address) ?? [];
  return (
    start +
    joinQuery(withoutParameters(splitQuery(search), (name) => PERSONAL_PARAMETER.test(name)))
  );
}
