import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "vite";
import type { ClientBuild } from "#domain/client-build.ts";
import { HOUR } from "#domain/time.ts";
import { hashContent } from "#domain/content/compiler/entries.ts";
import { inProject, packageFile } from "../project.ts";
import { plainImports } from "./plain-imports.ts";
import { sectionStyles } from "./section-styles.ts";
import { inputsFingerprint } from "./prepared.ts";

const PUBLIC = inProject("dist", "public");
const BUILD_FILE = inProject("dist", "client-build.json");
const SOURCES_FILE = inProject("dist", "client-sources.txt");

const ASSET_HEADERS = `/assets/*
  Cache-Control: public, max-age=31536000, immutable
  X-Content-Type-Options: nosniff
`;

/** Builds the visitors' bundle, the service worker and the console, unless their sources are as they were. */
export async function buildClient(local: boolean): Promise<ClientBuild> {
  const sources = inputsFingerprint(["client", "worker/sections", "domain", "ops/build"]);
  const isCurrent =
    existsSync(BUILD_FILE) &&
    existsSync(SOURCES_FILE) &&
    readFileSync(SOURCES_FILE, "utf8") === sources;
  const built: ClientBuild = isCurrent
    ? JSON.parse(readFileSync(BUILD_FILE, "utf8"))
    : await buildAll();
  const result = { ...built, local };
  writeIfChanged(BUILD_FILE, JSON.stringify(result, undefined, 2));
  writeIfChanged(SOURCES_FILE, sources);
  return result;
}

async function buildAll(): Promise<Omit<ClientBuild, "local">> {
  // Apart, so that no chunk is shared: visitors never load the console's code.
  const site = await bundle("site", "client/main.ts");
  const serviceWorker = await bundle("service-worker", "client/offline/service-worker.ts");
  const console = await bundle("console", "client/console/main.tsx");
  const fonts = { latin: copyFont("latin"), latinExtended: copyFont("latin-ext") };
  writeIfChanged(join(PUBLIC, "_headers"), ASSET_HEADERS);
  removeOldAssets([
    ...site.files,
    ...serviceWorker.files,
    ...console.files,
    ...Object.values(fonts),
  ]);
  return {
    hash: hashContent(...site.files, ...serviceWorker.files).slice(0, 20),
    scripts: site.scripts,
    stylesheet: site.stylesheet,
    fonts,
    serviceWorker: serviceWorker.scripts[0] ?? "",
    console: { script: console.scripts[0] ?? "", stylesheet: console.stylesheet },
  };
}

async function bundle(
  name: string,
  entry: string,
): Promise<{ files: string[]; scripts: string[]; stylesheet: string }> {
  // A test run's NODE_ENV would bring in React's development build.
  process.env["NODE_ENV"] = "production";
  const { build } = await import("vite");
  const { output } = (await build({
    configFile: inProject("vite.config.ts"),
    plugins: name === "site" ? [plainImports, sectionStyles] : [],
    build: { outDir: PUBLIC, rolldownOptions: { input: { [name]: inProject(entry) } } },
  })) as Rolldown.RolldownOutput;
  const files = output.map(({ fileName }) => `/${fileName}`);
  const chunks = output.filter((file) => file.type === "chunk");
  const withImports = (chunk: Rolldown.OutputChunk): string[] => [
    `/${chunk.fileName}`,
    ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(withImports),
  ];
  const scripts = [...new Set(chunks.filter(({ isEntry }) => isEntry).flatMap(withImports))];
  return { files, scripts, stylesheet: files.find((file) => file.endsWith(".css")) ?? "" };
}

function copyFont(subset: string): string {
  const source = packageFile(
    `@fontsource-variable/figtree/files/figtree-${subset}-wght-normal.woff2`,
  );
  const address = `/assets/figtree-${subset}-${hashContent(readFileSync(source)).slice(0, 8)}.woff2`;
  copyFileSync(source, join(PUBLIC, address));
  return address;
}

/** Not at once: a server that is still reloading, and the tabs open on it, ask for the last build's. */
function removeOldAssets(current: readonly string[]): void {
  for (const name of readdirSync(join(PUBLIC, "assets"))) {
    const path = join(PUBLIC, "assets", name);
    if (!current.includes(`/assets/${name}`) && statSync(path).mtimeMs < Date.now() - HOUR)
      rmSync(path);
  }
}

/** Wrangler watches these, and would reload for a file that was only written again. */
function writeIfChanged(path: string, text: string): void {
  mkdirSync(PUBLIC, { recursive: true });
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
