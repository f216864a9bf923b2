import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from "react";
import { safeDecode } from "#domain/routing/path.ts";
import type { Session } from "./api/client.ts";
import { readPreference, savePreference } from "./browser/preferences.ts";
import { Button } from "./components/button.tsx";
import { Dialog } from "./components/dialog.tsx";
import { Form, Input } from "./components/inputs.tsx";
import { Wordmark } from "./components/layout.tsx";
import { ErrorNotice } from "./components/loaded.tsx";

const TOKEN_FRAGMENT = "#token=";

/** Signs in from `/admin#token=…`, and first takes the token out of the address and the tab's history. */
export function useSignInLink(session: Session): void {
  const takeToken = useEffectEvent(() => {
    const url = new URL(location.href);
    if (!url.hash.startsWith(TOKEN_FRAGMENT)) return;
    // URLSearchParams would turn a token's + into a space.
    const token = safeDecode(url.hash.slice(TOKEN_FRAGMENT.length));
    url.hash = "";
    history.replaceState(null, "", url);
    session.signIn(token, readPreference("name"));
  });
  // A layout effect runs before the first query is sent.
  useLayoutEffect(() => {
    takeToken();
    // A link pasted into an open console changes only the fragment.
    addEventListener("hashchange", takeToken);
    return () => removeEventListener("hashchange", takeToken);
  }, []);
}

export function SignInPage({ session }: { session: Session }): ReactNode {
  return (
    <main className="sign-in dark">
      <Wordmark />
      <div className="card light">
        <h1>Sign in</h1>
        <p>Schedule a sale, preview it and undo a mistake, all without a deploy.</p>
        <SignInForm session={session} />
      </div>
    </main>
  );
}

export function SignInAgain({ session }: { session: Session }): ReactNode {
  return (
    <Dialog title="Sign in again" size="narrow" onClose={session.cancel}>
      <p>Your session has ended. Your edit is kept, and you carry on where you were.</p>
      <SignInForm session={session} />
    </Dialog>
  );
}

function SignInForm({ session }: { session: Session }): ReactNode {
  const [token, setToken] = useState("");
  const [name, setName] = useState(() => readPreference("name"));
  const [isTokenEdited, setTokenEdited] = useState(false);
  function editToken(text: string): void {
    setToken(text);
    setTokenEdited(true);
  }
  function submit(): void {
    setTokenEdited(false);
    savePreference("name", name);
    session.signIn(token, name);
  }

  return (
    <Form onSubmit={submit}>
      <Input
        label="Admin token"
        hint="Whoever set up the site has it."
        type="password"
        autoComplete="current-password"
        required
        value={token}
        onChange={editToken}
      />
      <Input
        label="Your name"
        hint="Optional. The history shows it beside your changes."
        autoComplete="name"
        maxLength={40}
        value={name}
        onChange={setName}
      />
      <ErrorNotice error={isTokenEdited ? null : session.error} />
      <Button isBusy={session.isSigningIn}>Sign in</Button>
    </Form>
  );
}
