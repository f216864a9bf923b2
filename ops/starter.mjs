#!/usr/bin/env node
// Copies the project into a new folder. It must run on Node 20, with no package installed.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { makeBlank } from "./blank.mjs";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const USAGE = `Usage: npx <tarball or git URL> <folder> [--blank]

Makes a working copy of the site there.

  --blank  starts from a small, neutral site in place of the sample`;

// npm packs this only because package.json names it as `browser`.
const LOCKFILE = "package-lock.json";

const NPMRC = "omit-lockfile-registry-resolved=true\n";
/** The files that npm never packs. */
const UNPACKED = {
  ".npmrc": NPMRC,
  "tests/bench/peers/.npmrc": NPMRC,
  "tests/bench/peers/.gitignore": ".astro/\n.react-router/\n",
};

/** @param {string} sentence @returns {never} */
function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** npm renames a .gitignore as it unpacks it. @param {string} name @returns {string} */
function locate(name) {
  const isRenamed = name === ".gitignore" && !existsSync(join(ROOT, name));
  return join(ROOT, isRenamed ? ".npmignore" : name);
}

/** A checkout may hold what the benchmarks installed and built. @param {string} path @returns {boolean} */
function isSource(path) {
  return !["node_modules", "dist", ".wrangler"].includes(basename(path));
}

/** @param {string} typed @param {boolean} isBlank @returns {void} */
function create(typed, isBlank) {
  const folder = resolve(typed);
  // A repository that was just made is still empty.
  if (existsSync(folder) && readdirSync(folder).some((name) => name !== ".git"))
    stop(`${folder} is not empty. Name a new or empty folder.`);
  if (folder.startsWith(ROOT + sep)) stop(`${folder} is inside the project. Name one outside it.`);
  if (!existsSync(join(ROOT, LOCKFILE))) stop(`This package came without its ${LOCKFILE}.`);

  const { files } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const name of [...files, "package.json", LOCKFILE])
    if (existsSync(locate(name)))
      cpSync(locate(name), join(folder, name), { recursive: true, filter: isSource });
  for (const [name, text] of Object.entries(UNPACKED)) writeFileSync(join(folder, name), text);
  chmodSync(join(folder, ".ci", "run"), 0o755);
  if (isBlank) makeBlank(folder);
  console.log(
    `Made ${folder}. To serve it:\n\n  cd ${/\s/.test(typed) ? `"${typed}"` : typed}\n  npm start\n\ndocs/make-it-yours.md takes you on to your own brand, plans, forms and blog.`,
  );
}

const words = process.argv.slice(2);
const [typed, ...others] = words.filter((word) => word !== "--blank");
if (typed === "--help" || typed === "-h") console.log(USAGE);
else if (!typed || typed.startsWith("-") || others.length > 0) stop(USAGE);
else {
  try {
    create(typed, words.includes("--blank"));
  } catch (error) {
    if (!error.code) throw error;
    stop(`${typed} cannot be used: ${error.message}`);
  }
}
