import { saveInHistory } from "../page/state.ts";

export const pathAndQuery = ({ pathname, search }: URL | Location): string => pathname + search;

/** The page on screen. After Back or Forward the address bar is ahead of it until the swap. */
export const shown = {
  address: pathAndQuery(location),
  /** The address that its prices were rendered for. It lags while a switch is loading. */
  rendered: pathAndQuery(location),
  /** Saved in each history entry that shows this page, as those of its fragments do. */
  key: Number(history.state?.key) || Math.random(),
};

/** Makes the current history entry that of the page on screen, under this address. */
export function showAddress(url: URL | Location): void {
  history.replaceState(history.state, "", url.href);
  saveInHistory({ key: shown.key });
  shown.address = pathAndQuery(url);
}
