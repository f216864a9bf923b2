// Runs one of the project's scripts, after installing what it needs. It must itself run on Node 20.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const TOOLCHAIN = join(ROOT, ".toolchain");
const IS_WINDOWS = process.platform === "win32";

/** @param {string} sentence @returns {never} */
function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/**
 * Set-up writes to standard error, so that a command's own output can be piped.
 * @param {string} command @param {string[]} args @returns {boolean}
 */
function succeeds(command, args) {
  const options = { cwd: ROOT, stdio: ["ignore", 2, 2], shell: IS_WINDOWS };
  return spawnSync(command, args, options).status === 0;
}

/** Wrangler refuses a Node below 22.19. @returns {string} */
function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 19)) return process.execPath;

  const node = IS_WINDOWS ? join(TOOLCHAIN, "node.exe") : join(TOOLCHAIN, "bin", "node");
  if (existsSync(node)) return node;
  const installer = ["micromamba", "mamba", "conda"].find(
    (name) => spawnSync(name, ["--version"], { shell: IS_WINDOWS }).status === 0,
  );
  const advice = `This project needs Node 22.19 or later, and this is ${process.versions.node}: install a newer Node, or micromamba so that one can be fetched for you.`;
  if (!installer) stop(advice);
  console.error(
    `Node ${process.versions.node} is too old for Wrangler. Installing Node 24 into .toolchain with ${installer}.`,
  );
  const channel = ["--override-channels", "-c", "conda-forge"];
  if (!succeeds(installer, ["create", "-y", "-q", "-p", TOOLCHAIN, ...channel, "nodejs=24"]))
    stop(advice);
  return node;
}

/** @returns {void} */
function installPackages() {
  const lockfile = join(ROOT, "package-lock.json");
  const [installed, marker] = [".package-lock.json", ".installed-from"].map((name) =>
    join(ROOT, "node_modules", name),
  );
  const wanted = createHash("sha256").update(readFileSync(lockfile)).digest("hex");
  // After someone's own `npm install`, npm's record is newer than the lockfile.
  const isFresh =
    existsSync(installed) && statSync(installed).mtimeMs >= statSync(lockfile).mtimeMs - 2000;
  if (!isFresh && !(existsSync(marker) && readFileSync(marker, "utf8") === wanted)) {
    console.error("Installing packages.");
    if (!succeeds("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]))
      stop("The packages could not be installed: see npm's message above.");
  }
  writeFileSync(marker, wanted);
}

const [script = "", ...args] = process.argv.slice(2);
const node = findNode();
process.env.PATH = dirname(node) + delimiter + process.env.PATH;
// Each command then skips compiling Wrangler and stripping types again.
process.env.NODE_COMPILE_CACHE ??= join(ROOT, ".cache", "node");
installPackages();

const child = spawn(node, ["--disable-warning=ExperimentalWarning", join(ROOT, script), ...args], {
  stdio: "inherit",
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));
