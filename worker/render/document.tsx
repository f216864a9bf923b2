import type { ReactNode } from "react";
import { Banner } from "#client/consent/views/banner.tsx";
import { LocationProvider } from "#client/router/location.tsx";
import type { ClientBuild } from "#domain/client-build.ts";
import { grants } from "#domain/consent/settings.ts";
import type { PageState } from "#domain/page-data/page-state.ts";
import { jsonForScript } from "#domain/text/escape.ts";
import { Cached } from "./cached.tsx";
import { Footer } from "./footer.tsx";
import { PageMeta, SiteMeta, Styles } from "./head.tsx";
import { Header } from "./header.tsx";
import type { LoadedPage } from "./page.ts";
import { LanguagePicker } from "./pickers.tsx";
import { PreviewBar } from "./preview-bar.tsx";

interface DocumentProps {
  page: LoadedPage;
  state: PageState;
  build: ClientBuild;
  year: number;
  notices: ReactNode;
}

export function Document({ page, state, build, year, notices }: DocumentProps): ReactNode {
  const { context, visit } = page;
  const { site, url, consent, purpose } = visit;
  const address = url.pathname + url.search;
  const isAsking = consent.status === "ignored" && purpose !== "offline";
  return (
    <html {...context.uiLang} data-asking={isAsking ? "" : undefined}>
      <Cached as="head" hash={`${page.hash} ${url.origin} ${visit.isPrivate}`}>
        <SiteMeta build={build} />
        <PageMeta page={page} />
        <Styles build={build} />
      </Cached>
      <body>
        <a className="skip" href="#main">
          {context.t("nav.skip")}
        </a>
        <div id="consent">
          {isAsking && (
            <LocationProvider address={address}>
              <Banner {...state.consent} />
            </LocationProvider>
          )}
        </div>
        {(visit.preview || !state.production) && <PreviewBar visit={visit} />}
        <div id="notices">{notices}</div>
        <Cached as="header" className="header" hash={`${state.shared} header`}>
          <Header />
        </Cached>
        <Main page={page} />
        <footer className="footer dark">
          <Cached as="div" id="footer-links" hash={`${state.shared} footer`}>
            <Footer year={year} />
          </Cached>
          {site.languages.active.length > 1 && <LanguagePicker back={address} />}
        </footer>
        <TagManagerFrame page={page} state={state} />
        <script
          type="application/json"
          id="page-state"
          dangerouslySetInnerHTML={{ __html: jsonForScript(state) }}
        />
        {/* Last, so that it finds the page; deferred, it would share a long task with the first
            layout. React moves an async script to the head unless it has a handler. */}
        <script type="module" async src={build.scripts[0]} onLoad={() => {}} />
      </body>
    </html>
  );
}

export function Main({ page }: { page: LoadedPage }): ReactNode {
  return (
    <main id="main" tabIndex={-1} {...page.lang}>
      {page.body}
    </main>
  );
}

/** The tag manager's stand-in for browsers without scripts, only where the Worker sees a grant. */
function TagManagerFrame({
  page,
  state: { tags },
}: Pick<DocumentProps, "page" | "state">): ReactNode {
  const { consent, purpose } = page.visit;
  const isGranted = tags?.managerCategories.some((category) => grants(consent, category));
  if (!tags?.managerId || !isGranted || purpose === "offline") return null;
  const address = new URL("/ns.html", tags.origin);
  address.searchParams.set("id", tags.managerId);
  return (
    <noscript>
      <iframe src={address.href} title="Tag manager" hidden />
    </noscript>
  );
}
