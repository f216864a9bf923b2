import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";
import { inProject } from "./project.ts";
import { UserError } from "./user-error.ts";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const DOWNLOAD_TIMEOUT = 120_000;

function findChromium(): string | undefined {
  const onPath = (process.env["PATH"] ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** The browser that tests and benchmarks drive: from CHROMIUM_PATH, from the PATH, or newly installed. */
export function ensureChromium(): string {
  const chosen = process.env["CHROMIUM_PATH"];
  if (chosen && !existsSync(chosen))
    throw new UserError(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  const known = chosen || findChromium();
  if (known) return known;

  console.error("No Chromium was found. Installing one.");
  const playwright = inProject("node_modules", "playwright", "cli.js");
  spawnSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], {
    stdio: "ignore",
    timeout: DOWNLOAD_TIMEOUT,
  });
  if (!findChromium() && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const install = ["install", "-y", "--no-install-recommends", "chromium", "fonts-liberation"];
    for (const args of [["update"], install]) spawnSync("apt-get", args, { stdio: "ignore", env });
  }
  const installed = findChromium();
  if (!installed)
    throw new UserError(
      "The browser tests need Chromium or Chrome: install one, or set CHROMIUM_PATH to its program.",
    );
  return installed;
}
