import { useQuery } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { useLocation, useSearch } from "wouter";
import { useSession } from "./api/client.ts";
import { fetchStatus, StatusContext } from "./api/status.ts";
import { ErrorBoundary } from "./components/error-boundary.tsx";
import { Screen, type Brand } from "./components/layout.tsx";
import { Loaded } from "./components/loaded.tsx";
import { ReviewProvider } from "./editing/review.tsx";
import { SavedBar } from "./editing/saved-bar.tsx";
import { useCurrentRoute } from "./routes.ts";
import { Sidebar } from "./sidebar.tsx";
import { SignInAgain, SignInPage, useSignInLink } from "./sign-in.tsx";

export function App({ brand }: { brand: Brand }): ReactNode {
  const session = useSession();
  useSignInLink(session);
  const status = useQuery({ queryKey: ["status"], queryFn: fetchStatus });
  const route = useCurrentRoute();
  const screenKey = useLocation()[0] + useSearch();
  const title = status.data ? (route?.title ?? "Not found") : "Sign in";
  useEffect(() => {
    document.title = `${title} · ${brand.name} console`;
  }, [title, brand.name]);

  if (!status.data) {
    if (session.isSignedOut) return <SignInPage brand={brand} session={session} />;
    return (
      <main className="workspace">
        <Loaded query={status}>{() => null}</Loaded>
      </main>
    );
  }
  return (
    <StatusContext value={status.data}>
      <ReviewProvider>
        <div className="console">
          <Sidebar brand={brand} />
          <main id="main" className="workspace" tabIndex={-1}>
            <SavedBar />
            <ErrorBoundary key={screenKey}>
              {route ? <route.Component /> : <NotFound />}
            </ErrorBoundary>
          </main>
        </div>
      </ReviewProvider>
      {session.isSignedOut && <SignInAgain session={session} />}
    </StatusContext>
  );
}

function NotFound(): ReactNode {
  return (
    <Screen title="Not found" lead="The console has no such screen. Pick one from the menu." />
  );
}
