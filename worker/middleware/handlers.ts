import type { Answer, Input, RouteName } from "#domain/operator/routes.ts";
import type { AppContext } from "./context.ts";

/** The functions that answer routes of the operator API, by name. */
export type Handlers<Names extends RouteName> = {
  [Name in Names]: (c: AppContext, input: Input<Name>) => Promise<Answer<Name>>;
};
