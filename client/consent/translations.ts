import { createInstance, type BackendModule, type i18n } from "i18next";
import { resolveWidgetLanguage, type WidgetTexts } from "#domain/consent/language.ts";
import type { ConsentState } from "#domain/page-data/page-state.ts";
import { textsPath } from "#domain/routing/addresses.ts";
import { page } from "../page/state.ts";

const NAMESPACE = "consent";

const backend: BackendModule = {
  type: "backend",
  init() {},
  read(language, namespace, done) {
    const read = async (): Promise<void> => {
      const response = await fetch(textsPath(language.replace("-", "_"), namespace));
      // A second argument of `true` makes i18next retry, which is pointless after a 404.
      if (response.ok) done(null, await response.json());
      else
        done(
          new Error(`The ${language} texts answered ${response.status}`),
          response.status !== 404,
        );
    };
    read().catch((error: Error) => done(error, true));
  },
};

let instance: i18n | undefined;

/** i18next in the browser, which is loaded only when a language is asked for on a live page. */
export async function loadWidgetTexts(
  code: unknown,
): Promise<Pick<ConsentState, "language" | "texts">> {
  const language = resolveWidgetLanguage(code, console.warn);
  if (language === page().consent.language) return { language, texts: page().consent.texts };

  if (!instance) {
    instance = createInstance().use(backend);
    void instance.init({
      ns: [],
      fallbackLng: false,
      load: "currentOnly",
      initAsync: false,
      maxRetries: 5,
      retryTimeout: 350,
      maxParallelReads: 10,
    });
  }
  const tag = language.replace("_", "-");
  if (!instance.hasResourceBundle(tag, NAMESPACE)) await instance.reloadResources(tag, NAMESPACE);
  const texts: WidgetTexts | undefined = instance.getResourceBundle(tag, NAMESPACE);
  if (!texts) throw new Error(`The ${language} texts could not be loaded`);
  return { language, texts };
}
