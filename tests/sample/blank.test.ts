import { execFileSync, spawnSync } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { prepareLocalSite } from "#ops/build/local-site.ts";
import { listFiles } from "#ops/files.ts";
import { inProject } from "#ops/project.ts";
import { findSaleDay } from "#ops/start/seeded-sale.ts";
import { DESKTOP, findWcagViolations, PHONE } from "../support/accessibility.ts";
import { siteForFile } from "../support/browser.ts";
import { runScript } from "../support/command-line.ts";
import { crawl } from "../support/crawl.ts";
import { ADMIN_TOKEN } from "../support/server.ts";
import { compareTextKeys } from "../support/text-keys.ts";
import { writeFiles } from "../unit/support/content-folder.ts";

const folder = mkdtempSync(join(tmpdir(), "blank-"));
const [root, state] = [join(folder, "Fernway Café"), join(folder, "state")];
const read = (file) => readFileSync(join(root, file), "utf8");
const findFiles = (places, pattern) =>
  listFiles(root, places).filter((file) => pattern.test(file + read(file)));
const ops = (...words) =>
  runScript("ops/cli/main.ts", words, { SITE_SOURCE_FOLDER: root, ADMIN_TOKEN });

const SAMPLE_WORDS = /cipherloft|(?<!local )storage\b|vault|encrypt|ransomware|vpn|\d [GT]B/i;

beforeAll(() => execFileSync(process.execPath, [inProject("ops/starter.mjs"), root, "--blank"]));
afterAll(() => rmSync(folder, { recursive: true }));

test("a blank copy names the sample nowhere, and is named after its folder", () => {
  expect(findFiles(["."], /cipherloft/i)).toEqual([]);
  expect(findFiles(["content", "locales", "kv-seed", "README.md"], SAMPLE_WORDS)).toEqual([]);
  expect(read("wrangler.toml")).toMatch(/^name = "fernway-cafe"\n/);
  for (const file of ["package.json", "package-lock.json"])
    expect(JSON.parse(read(file)).name).toBe("fernway-cafe");
  expect(compareTextKeys(root).missing).toEqual([]);
});

test("a blank copy has a folder for the logo, and no sale for npm start to link to", () => {
  expect(globSync("content/media", { cwd: root })).toHaveLength(1);
  expect([findSaleDay(root), findSaleDay(inProject())]).toEqual([undefined, "2022-11-09"]);
});

test("it passes the checks that its missing parts could fail", () => {
  symlinkSync(inProject("node_modules"), join(root, "node_modules"), "junction");
  onTestFinished(() => rmSync(join(root, "node_modules")));
  for (const check of ["oxfmt --check package.json", "knip --no-config-hints"]) {
    const { status, stdout } = spawnSync(`npm exec -- ${check}`, { cwd: root, shell: true });
    expect(status, String(stdout)).toBe(0);
  }
});

describe("after the steps of docs/make-it-yours.md", () => {
  const logo = (fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path d="M4 28C4 12 12 4 28 4c0 16-8 24-24 24z" fill="${fill}"/></svg>`;
  let found;

  beforeAll(async () => {
    const blocks = read("docs/make-it-yours.md").matchAll(/^```\w+ title="(.+?)"\n(.*?)^```/gms);
    writeFiles(root, {
      ...Object.fromEntries(Array.from(blocks, ([, file, text]) => [file, text])),
      "content/media/logo.svg": logo("#0b4d33"),
      "content/media/logo-white.svg": logo("#fff"),
    });
    for (const file of globSync("content/blog/*.md", { cwd: root })) rmSync(join(root, file));
    const { code, stderr } = await ops(
      "content",
      "import",
      inProject("tests/fixtures/blogs/jekyll"),
    );
    if (code !== 0) throw new Error(stderr);
    await prepareLocalSite(state, root);
  });
  const site = siteForFile({ state });
  beforeAll(async () => {
    found = await crawl(site.server.origin);
  });
  const listPages = () => [...found].filter(([, { html }]) => html);

  test("every link answers, and no page speaks of the sample", () => {
    expect([...found].filter(([, { status }]) => status !== 200)).toEqual([]);
    const readText = (html) => html.replace(/<(script|style).*?<\/\1>|<[^>]+>/gs, " ");
    const traces = listPages().flatMap(([path, { html }]) => {
      const trace = SAMPLE_WORDS.exec(readText(html)) ?? /#7f7aee|Yourbrand/i.exec(html);
      return trace ? `${path}: ${trace[0]}` : [];
    });
    expect(traces).toEqual([]);
  });

  test("axe finds nothing on any page, with the banner showing", async () => {
    const { page, problems } = await site.visitor({ country: "DE" });
    const paths = listPages().map(([path]) => path);
    expect(paths).toEqual(expect.arrayContaining(["/", "/visit", "/blog/sowing-beans"]));
    for (const [at, path] of [...paths, "/cookie-settings", "/offline"].entries()) {
      await page.setViewportSize(at % 2 ? PHONE : DESKTOP);
      await page.goto(path);
      expect.soft(await findWcagViolations(page), path).toEqual([]);
    }
    expect(problems).toEqual([]);
  });

  test("a visitor meets its brand, plans, form and old addresses", async () => {
    const { page } = await site.visitor();
    await page.goto("/plans");
    expect(await page.locator(".plan h2").allTextContents()).toEqual([
      "Sprout",
      "Grove",
      "Orchard",
    ]);
    const button = page.getByRole("link", { name: "Get Sprout" });
    expect(await button.getAttribute("href")).toMatch(/^https:\/\/pay\.fernway\.example\/order\?/);
    const colors = await button.evaluate((one) =>
      ["color", "background-color"].map((name) => getComputedStyle(one).getPropertyValue(name)),
    );
    expect(colors).toEqual(["rgb(255, 255, 255)", "rgb(11, 77, 51)"]);

    await page.goto("/visit");
    expect(await page.locator("main").innerText()).toContain("part of Grove, at €12.00 a month");
    await page.getByLabel("Your name").fill("A visitor");
    await page.getByLabel("Email address").fill("visitor@example.com");
    await page.getByLabel("A field").check();
    await page.getByRole("button", { name: "Book it" }).click();
    await page.getByText("We will write within two days.").waitFor();
    expect(JSON.stringify(await site.server.operator.leads())).toContain('"garden":"A field"');

    await page.goto("/beans.html");
    expect(new URL(page.url()).pathname).toBe("/blog/sowing-beans");
  });

  test("doctor lists the blank site's own samples, and nothing that was replaced", async () => {
    const { stdout } = await ops("doctor", "--json", "--url", site.server.origin);
    expect(JSON.parse(stdout).samples).toEqual({
      brand: [],
      legalTexts: ["content/pages/legal/cookies.yaml", "content/pages/legal/privacy.yaml"],
      pages: ["content/pages/index.yaml", "content/pages/plans.yaml"],
      articles: [],
      drawings: ["content/pictures/overview.svg", "content/pictures/teamwork.svg"],
      texts: ["nav.tagline", "blog.description"],
      prices: [],
      coupons: [],
    });
  });
});
