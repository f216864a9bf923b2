import { errorMessage } from "#domain/errors.ts";
import { OperatorClient } from "#domain/operator/client.ts";
import { safeDecode } from "#domain/routing/path.ts";
import { recall } from "./preferences.ts";
import { Signal } from "./signal.ts";

const UNREACHABLE =
  "The site did not answer. Check your connection and try again. If you sign in through Cloudflare Access, open the console in a second tab first.";

/** The calls that met a 401. Each is told whether the operator has signed in since. */
export const waitingCalls = new Signal<((isSignedIn: boolean) => void)[]>([]);
/** Why the token in the address was refused. */
export const linkProblem = new Signal("");
let linkedSignIn = Promise.resolve();

function send(path: string, init: RequestInit): Promise<Response> {
  return fetch(path, init).catch(() => {
    throw new Error(UNREACHABLE);
  });
}

/** A call waits for a sign-in and is then sent again, so an expired session loses no edit. */
export const client = new OperatorClient(async (path, init) => {
  if (path.endsWith("/session")) return send(path, init);
  await linkedSignIn;
  const response = await send(path, init);
  if (response.status !== 401) return response;
  const isSignedIn = await new Promise<boolean>((resume) =>
    waitingCalls.set([...waitingCalls.get(), resume]),
  );
  return isSignedIn ? send(path, init) : response;
});

export function resumeCalls(isSignedIn: boolean): void {
  const calls = waitingCalls.get();
  waitingCalls.set([]);
  for (const resume of calls) resume(isSignedIn);
}

export async function signIn(token: string, name: string): Promise<void> {
  await client.signIn(token, name);
  linkProblem.set("");
  resumeCalls(true);
}

/** Signs in from `/admin#token=…`, and first takes the token out of the address and the tab's history. */
export function takeLinkedToken(): void {
  const [, token] = /^#token=(.*)$/.exec(location.hash) ?? [];
  if (token === undefined) return;
  history.replaceState(null, "", location.pathname + location.search);
  linkedSignIn = signIn(safeDecode(token), recall("name")).catch((error) =>
    linkProblem.set(errorMessage(error)),
  );
}
