import { createContext } from "react";
import type { YamlForm } from "../fields/use-yaml-form.ts";

/** For the controls that need more of an article than their own field. */
export const ArticleContext = createContext<Pick<YamlForm, "value" | "change"> & { file: string }>({
  file: "",
  value: undefined,
  change: () => undefined,
});
