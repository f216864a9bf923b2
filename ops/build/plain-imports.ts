import type { Plugin } from "vite";

const PRELOADER = "\0vite/preload-helper.js";

/**
 * Vite wraps each `import()` in a preloader for the styles and chunks that it needs in turn. The
 * visitors' lazy chunks need next to none, so this keeps only the event that reports a failure.
 */
export const plainImports: Plugin = {
  name: "plain-imports",
  enforce: "pre",
  config: () => ({ build: { modulePreload: false } }),
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: (id) =>
      id === PRELOADER
        ? `export const __vitePreload = (load) => load().catch((error) => {
            dispatchEvent(new Event("vite:preloadError"));
            throw error;
          });`
        : undefined,
  },
};
