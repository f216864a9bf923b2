import { readdirSync } from "node:fs";
import type { Plugin } from "vite";
import { inProject } from "../project.ts";

/** Adds the stylesheets in the folders of `worker/sections` to the end of the site's. */
export const sectionStyles: Plugin = {
  name: "section-styles",
  enforce: "pre",
  transform: {
    filter: { id: /client\/styles\/site\.css$/ },
    handler: (css) =>
      readdirSync(inProject("worker", "sections"), { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".css"))
        .map((file) => `@import "../../worker/sections/${file.replaceAll("\\", "/")}";\n`)
        .toSorted()
        .reduce((all, line) => all + line, css),
  },
};
