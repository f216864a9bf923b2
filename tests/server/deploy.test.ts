import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createEntry } from "#domain/content/compiler/entries.ts";
import { readCheckout } from "#ops/content/compile.ts";
import { build, deploy } from "#ops/deploy/steps.ts";
import { inProject } from "#ops/project.ts";
import { readWranglerConfig } from "#ops/wrangler.ts";
import { runScript } from "../support/command-line.ts";
import { startStandIn } from "../support/stand-in.ts";
import { standInAccount } from "../support/wrangler-stand-in.ts";
import { createSmallSite, page } from "../unit/support/content-folder.ts";

const PICTURE = Buffer.from([0x89, 0xff, 0x00, 0xfe]);
const folder = mkdtempSync(join(tmpdir(), "deploy-test-"));
const secretsFile = join(folder, "secrets");
let config, built;
beforeAll(async () => {
  config = { ...(await readWranglerConfig()), name: "loft" };
  built = await build(standInAccount("loft").run);
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Deploys the fixture site's seeds, and a small site whose home page says `edition`. Gives what was reported. */
async function deployTo(cloud, edition) {
  const root = createSmallSite({
    "content/pages/index.yaml": page(edition),
    "content/media/a.bin": PICTURE,
  });
  const checkout = await readCheckout(root);
  const lines = [];
  const report = (line) => lines.push(line);
  cloud.events = [];
  await deploy(
    { checkout, seeds: built.seeds },
    { config, run: cloud.run, show: cloud.run, report, secretsFile },
  );
  return lines.join("\n");
}

async function liveSite() {
  const cloud = standInAccount("loft");
  await deployTo(cloud, "one");
  return cloud;
}

const storedValues = (cloud) => cloud.namespaces.get(cloud.worker.namespace.replace(/^id-/, ""));
function liveRelease(cloud) {
  const read = (key) => JSON.parse(storedValues(cloud).get(key));
  return read(read("release").pages["/"].keys.en).title;
}

test("a first deploy puts the Worker live last, on storage that is ready", async () => {
  const cloud = await liveSite();
  expect(cloud.events.join(", ")).toBe(
    "create loft-site, create loft-db, migrate, seed, upload, switch, deploy",
  );
  expect(cloud.worker).toMatchObject({ namespace: "id-loft-site", database: "id-loft-db" });
  expect(storedValues(cloud).get(`content:media:${createEntry(PICTURE).fingerprint}`)).toEqual(
    PICTURE,
  );
  expect(existsSync(inProject(".wrangler-deploy.json"))).toBe(false);
});

test("generated secrets go with the Worker and into a private file, and are never printed", async () => {
  const cloud = standInAccount("loft");
  const report = await deployTo(cloud, "one");
  const { secrets } = cloud.worker;
  expect(Object.keys(secrets)).toEqual([
    "ADMIN_TOKEN",
    "SIGNING_SECRET",
    "WEBHOOK_SECRET",
    "ORDER_SECRET",
  ]);
  expect({ ...parseEnv(readFileSync(secretsFile, "utf8")) }).toEqual(secrets);
  expect(statSync(secretsFile).mode & 0o777).toBe(0o600);
  for (const secret of Object.values(secrets)) expect(report).not.toContain(secret);
});

test("a later deploy switches content after the Worker, and keeps settings and secrets", async () => {
  const cloud = await liveSite();
  const [worker, edited] = [structuredClone(cloud.worker), '{"version":1,"campaigns":[]}'];
  storedValues(cloud).set("config:campaigns", edited);
  expect(await deployTo(cloud, "two")).toContain("kv-seed/campaigns.json differs");
  expect(cloud.events).toEqual(["migrate", "upload", "deploy", "switch"]);
  expect(cloud.worker).toEqual(worker);
  expect(storedValues(cloud).get("config:campaigns")).toBe(edited);
  expect(liveRelease(cloud)).toBe("two");
});

test("a Worker keeps a namespace that has another name", async () => {
  const cloud = await liveSite();
  cloud.namespaces = new Map([["mine", storedValues(cloud)]]);
  cloud.worker.namespace = "id-mine";
  await deployTo(cloud, "two");
  expect([...cloud.namespaces.keys()]).toEqual(["mine"]);
  expect(liveRelease(cloud)).toBe("two");
});

test("a Worker that holds only a secret gets its storage, and keeps the secret", async () => {
  const cloud = standInAccount("loft");
  cloud.worker = { secrets: { ADMIN_TOKEN: "mine" } };
  await deployTo(cloud, "one");
  expect(cloud.events.slice(-2)).toEqual(["switch", "deploy"]);
  expect(cloud.worker.secrets).toMatchObject({
    ADMIN_TOKEN: "mine",
    SIGNING_SECRET: expect.any(String),
  });
  expect(liveRelease(cloud)).toBe("one");
});

const STEPS = [
  "secret list",
  "kv key list",
  "d1 migrations",
  "kv key get",
  "d1 execute",
  "kv bulk",
  "deploy",
];

test.each(STEPS)("when %s fails, the live site stays as it was", async (step) => {
  const cloud = await liveSite();
  const [worker, values] = [structuredClone(cloud.worker), new Map(storedValues(cloud))];
  cloud.failing = new RegExp(`^${step}`);
  await expect(deployTo(cloud, "two")).rejects.toThrow("failed: 500");
  expect(cloud.worker).toEqual(worker);
  for (const [key, value] of values) expect(storedValues(cloud).get(key)).toBe(value);
});

test.each(["d1 create", ...STEPS])(
  "a first deploy that failed at %s can be run again",
  async (step) => {
    const cloud = standInAccount("loft");
    cloud.failing = new RegExp(`^${step}`);
    await expect(deployTo(cloud, "one")).rejects.toThrow("failed: 500");
    expect(cloud.worker).toBeUndefined();
    const created = cloud.events.filter((event) => event.startsWith("create"));
    cloud.failing = undefined;
    await deployTo(cloud, "one");
    for (const event of created) expect(cloud.events).not.toContain(event);
    expect(liveRelease(cloud)).toBe("one");
  },
);

test("a dry run builds with the real Wrangler, prints the steps and calls no API", async () => {
  const api = await startStandIn(() => ({ status: 500 }));
  const { code, stdout, stderr } = await runScript("ops/deploy/main.ts", ["--dry-run"], {
    CLOUDFLARE_API_BASE_URL: api.origin,
  });
  api.stop();
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/^Target: the Worker [\w-]+ on Cloudflare \(dry run\)/);
  expect(stdout).toMatch(/Provision[^]*Migrate[^]*Seed[^]*Upload[^]*Deploy[^]*Publish[^]*Dry run/);
  expect(api.requests).toEqual([]);
});
