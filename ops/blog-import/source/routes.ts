import { readScript, type OldSite } from "./site.ts";

const routes = new WeakMap<OldSite, string | undefined>();

/** Gatsby and Astro make their addresses in code, so this reads what that code usually says. */
export function findRoute(site: OldSite, collection: string): string {
  const { folder, generator } = site;
  if (!routes.has(site) && generator === "Gatsby") {
    const script = readScript(folder, "gatsby-node.js") + readScript(folder, "gatsby-node.ts");
    routes.set(
      site,
      /`\/?(blog|posts?|articles?|news)\/?\$\{[^}]*(slug|path|value)/i.exec(script)?.[1] ?? "",
    );
  } else if (!routes.has(site)) {
    const page = folder
      .walk("src/pages")
      .find(
        (file) => file.includes("[") && /\brender\(|PostDetails/.test(readScript(folder, file)),
      );
    routes.set(site, page?.slice("src/pages/".length, page.indexOf("[")));
  }
  return routes.get(site) ?? collection;
}
