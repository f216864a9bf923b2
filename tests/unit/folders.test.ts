import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";
import { inProject, PROJECT_ROOT } from "#ops/project.ts";

/** The project's own files that a file imports, types and lazy imports included. */
function listImports(file, source) {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const requests = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  return [
    ...requests.map(({ moduleRequest }) => moduleRequest?.value ?? ""),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ].flatMap((name) => {
    if (name.startsWith(".")) return [posix.join(posix.dirname(file), name)];
    return /^#\w+\//.test(name) ? [name.slice(1)] : [];
  });
}

/** The two folders at which two files' paths part. A folder's loose files count as one, named `*`. */
function divergingFolders(...files) {
  const [first, second] = files.map((file) => [...file.split("/").slice(0, -1), "*"]);
  const depth = first.findIndex((name, at) => name !== second[at]) + 1;
  return [first, second].map((names) => names.slice(0, depth).join("/"));
}

/** Each import between two folders that lies on a circle, of whatever length. */
function findCircles(sources) {
  const edges = Object.entries(sources)
    .flatMap(([file, source]) =>
      listImports(file, source).map((target) => ({
        file,
        target,
        folders: divergingFolders(file, target),
      })),
    )
    .filter(({ folders: [from, to] }) => from !== to);
  const outgoing = Map.groupBy(edges, ({ folders: [from] }) => from);
  const reaches = (start, goal) => {
    const seen = new Set([start]);
    for (const folder of seen)
      for (const { folders } of outgoing.get(folder) ?? []) seen.add(folders[1]);
    return seen.has(goal);
  };
  return edges
    .filter(({ folders: [from, to] }) => reaches(to, from))
    .map(({ file, target }) => `${file} imports ${target}`);
}

test("no two folders import each other, directly or by way of others", () => {
  const files = globSync("{worker,client,domain,ops}/**/*.{ts,tsx,mjs}", { cwd: PROJECT_ROOT });
  const sources = files.map((file) => [
    file.replaceAll("\\", "/"),
    readFileSync(inProject(file), "utf8"),
  ]);
  expect(sources.length).toBeGreaterThan(100);
  expect(findCircles(Object.fromEntries(sources))).toEqual([]);
});

test.for([
  ["a type import", { "worker/b/two.ts": 'import type { A } from "../a/other.ts";' }, 2],
  ["a re-export", { "worker/b/two.ts": 'export { a } from "#worker/a/one.ts";' }, 2],
  [
    "a lazy import from deeper down",
    { "worker/b/deep/two.ts": 'await import("../../a/one.ts");' },
    2,
  ],
  [
    "a loose file",
    { "worker/b/two.ts": 'import "../log.ts";', "worker/app.ts": 'import "./a/one.ts";' },
    3,
  ],
  [
    "nothing",
    { "worker/b/two.ts": 'import "./three.ts"; import "#domain/a/one.ts"; import "hono";' },
    0,
  ],
])("the check sees a circle that is closed by %s", ([, sources, imports]) => {
  expect(findCircles({ "worker/a/one.ts": 'import "../b/two.ts";', ...sources })).toHaveLength(
    imports,
  );
});
