import { errors } from "#domain/fixed-names.ts";
import { SERVICE_WORKER_PATH } from "#domain/routing/addresses.ts";
import { afterLoad, announce, onEachPage, page } from "../page.ts";

let resourcesFailed = false;

function follow(worker: ServiceWorker | null): void {
  const tell = (state: string): void => announce("site:service-worker", { state });
  let isUpdate = false;
  const following = new AbortController();
  worker?.addEventListener(
    "statechange",
    () => {
      if (worker.state === "installed" && navigator.serviceWorker.controller) {
        tell("update-ready");
        isUpdate = true;
      } else if (worker.state === "installed") {
        console.info("Content is now available offline!");
        tell("installed");
      } else if (worker.state === "activated") {
        tell("activated");
        // From here on, becoming redundant only means that a newer worker took over.
        following.abort();
        // Not sooner: Chromium can lose a load that begins while one worker replaces another.
        if (isUpdate && resourcesFailed) location.reload();
      } else if (worker.state === "redundant") {
        console.error(errors.serviceWorkerRedundant);
        tell("redundant");
      }
    },
    following,
  );
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  // An installed worker finds out from its own address that it is to remove itself.
  if (!page().serviceWorker) return void (await serviceWorker.getRegistration())?.update();
  const registration: ServiceWorkerRegistration | undefined =
    await serviceWorker.register(SERVICE_WORKER_PATH);
  // Tools that block service workers answer with nothing.
  if (!registration) return;
  // The browser may have begun an update by itself, along with this page's request.
  if (registration.active) follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  const ready = await serviceWorker.ready;
  onEachPage(() => {
    const { isPrivate, template, prefix } = page();
    if (!isPrivate && template !== "not-found")
      ready.active?.postMessage({ path: location.pathname, prefix });
  });
}

export function startOffline(): void {
  if (page().isPrivate) return;
  addEventListener("vite:preloadError", () => (resourcesFailed = true));
  if (!isSecureContext && page().serviceWorker) console.error(errors.insecureServiceWorker);
  else if ("serviceWorker" in navigator)
    afterLoad(
      () => void register().catch((error) => console.error(errors.serviceWorkerFailed, error)),
    );
}
