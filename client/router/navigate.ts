import { errors } from "#domain/fixed-names.ts";

export interface NavigateOptions {
  /** Takes the place of the current history entry. */
  replace?: boolean;
  /** Leaves scroll and focus where they are, as a switch within a page should. */
  keepScroll?: boolean;
}

type Navigate = (address: string, options?: NavigateOptions) => Promise<void>;

let router: Navigate | undefined;

/** The router registers here, so that the Worker can render islands without importing it. */
export function setRouter(navigateWith: Navigate): void {
  router = navigateWith;
}

export function navigate(address: string, options?: NavigateOptions): Promise<void> {
  if (!router) throw new Error(errors.navigateOnServer);
  return router(address, options);
}
