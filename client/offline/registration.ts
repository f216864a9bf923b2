import { errors } from "#domain/fixed-names.ts";
import { SERVICE_WORKER_PATH } from "#domain/routing/addresses.ts";
import { afterLoad, dispatch, onEachPage, page } from "../page/state.ts";

let resourcesFailed = false;

function follow(worker: ServiceWorker | null): void {
  const reportState = (state: string): void => dispatch("site:service-worker", { state });
  let isUpdate = false;
  const following = new AbortController();
  worker?.addEventListener(
    "statechange",
    () => {
      if (worker.state === "installed" && navigator.serviceWorker.controller) {
        reportState("update-ready");
        isUpdate = true;
      } else if (worker.state === "installed") {
        console.info("Content is now available offline!");
        reportState("installed");
      } else if (worker.state === "activated") {
        reportState("activated");
        // From here on, becoming redundant only means that a newer worker took over.
        following.abort();
        // Reload only once active: Chromium can drop a load that starts while workers are changing
        // over.
        if (isUpdate && resourcesFailed) location.reload();
      } else if (worker.state === "redundant") {
        console.error(errors.serviceWorkerRedundant);
        reportState("redundant");
      }
    },
    following,
  );
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  // When the feature is off, `/sw.js` serves a worker that unregisters itself, so ask for an
  // update.
  if (!page().serviceWorker) return void (await serviceWorker.getRegistration())?.update();
  const registration: ServiceWorkerRegistration | undefined =
    await serviceWorker.register(SERVICE_WORKER_PATH);
  // Tools that block service workers resolve with undefined.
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
