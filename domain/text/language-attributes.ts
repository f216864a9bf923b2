export interface LanguageAttributes {
  lang: string;
  dir: "ltr" | "rtl";
}

/** The `lang` and `dir` attributes for a language code, or a folder of `locales/`. */
export function languageAttributes(code: string): LanguageAttributes {
  return {
    lang: code.replace("_", "-"),
    dir: /^(ar|he|fa|ur)(?![a-z])/.test(code) ? "rtl" : "ltr",
  };
}
