import { joinQuery, splitQuery, withoutParameters } from "#domain/routing/query.ts";

/** The query parameters that put a form into a state. */
const STATE_PARAMETERS = ["sent", "token", "link", "another"];

/** The address of a form in the state that `state` names. */
export function formAddress(
  { pathname, search }: URL,
  form: string,
  state: Record<string, string>,
): string {
  const kept = withoutParameters(splitQuery(search), (name) => STATE_PARAMETERS.includes(name));
  return `${pathname}${joinQuery([...kept, String(new URLSearchParams(state))])}#form-${form}`;
}
