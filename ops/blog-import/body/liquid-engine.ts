import { posix } from "node:path";
import { Context, Liquid, type FS } from "liquidjs";
import { asText, type Data } from "../source/data.ts";
import { readScript, type OldSite } from "../source/site.ts";

/** Renders pieces of one post in turn, so that a later one sees what an earlier one assigned. */
export interface Renderer {
  render: (source: string) => string;
  knowsTag: (name: string) => boolean;
  knowsVariable: (name: string) => boolean;
  hasInclude: (name: string) => boolean;
}

/** Liquid with the old site's settings, data and includes. It reaches no other file, and no plugin. */
export function createRenderer(site: OldSite, page: Data): Renderer {
  const { folder, config, data, origin, base } = site;
  const includes = posix.join(
    asText(config["source"]),
    asText(config["includes_dir"]) || "_includes",
  );
  const hasInclude = (name: string): boolean =>
    !name.includes("..") && folder.find(posix.join(includes, name)) !== undefined;
  const read = (name: string): string => readScript(folder, posix.join(includes, name));
  const fs: FS = {
    existsSync: hasInclude,
    readFileSync: read,
    exists: async (name) => hasInclude(name),
    readFile: async (name) => read(name),
    resolve: (_root, name) => name,
  };
  const engine = new Liquid({
    fs,
    relativeReference: false,
    jekyllInclude: true,
    jekyllWhere: true,
    strictFilters: true,
    timezoneOffset: 0,
    locale: "en",
    parseLimit: 1e6,
    memoryLimit: 1e7,
  });
  const under = (prefix: string) => (value: unknown) =>
    asText(value).includes("//") ? value : prefix + posix.join("/", asText(value));
  engine.registerFilter("relative_url", under(base));
  engine.registerFilter("absolute_url", under(origin + base));
  engine.registerFilter("markdownify", (value: unknown) => value);

  const scope = { site: { ...config, data, url: origin, baseurl: base }, page };
  // All pieces of a post share the two seconds.
  const context = new Context(scope, engine.options, { sync: true, renderLimit: 2000 });
  return {
    render: (source) => String(engine.renderSync(engine.parse(source), context)),
    knowsTag: (name) => Object.hasOwn(engine.tags, name),
    knowsVariable: (name) => Object.hasOwn(context.getAll(), name),
    hasInclude,
  };
}
