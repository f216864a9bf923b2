import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Backups } from "#client/console/content/drafts/backups.ts";
import { DraftSession } from "#client/console/content/drafts/draft-session.ts";
import { OperatorClient } from "#domain/operator/client.ts";
import { ADMIN_TOKEN, startServer } from "../support/server.ts";

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

function createStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** A browser tab. Its `line` is "up", "down", or "deaf" when requests arrive and answers do not. */
async function openTab(
  file,
  { name = "Mara", storage = createStorage(), launch = "", newText } = {},
) {
  const client = new OperatorClient(async (path, init) => {
    if (tab.line === "down") throw new Error("No connection");
    const headers = { ...init.headers, Authorization: `Bearer ${ADMIN_TOKEN}`, "X-Operator": name };
    const response = await fetch(server.origin + path, { ...init, headers });
    if (tab.line === "deaf") throw new Error("No answer");
    return response;
  });
  const session = new DraftSession(file, launch, client, new Backups(file, launch, () => storage));
  const tab = {
    line: "up",
    client,
    session,
    storage,
    type: (from, to) => session.edit(session.state.text.replace(from, to)),
    readStored: async () => (await client.call("file", { file, launch })).text,
  };
  onTestFinished(() => void (tab.line = "down"));
  await session.open(newText);
  return tab;
}

const TEXT = `title: First title
description: First description
sections:
  - type: hero
    title: First heading
`;
let pages = 0;

async function publishPage() {
  const file = `content/pages/trial-${++pages}.yaml`;
  const { session } = await openTab(file);
  session.edit(TEXT);
  await session.save();
  await session.publish("");
  return file;
}

test("a save whose answer was lost is no conflict with what is typed next", async () => {
  const tab = await openTab(await publishPage());
  tab.line = "deaf";
  tab.type("First title", "Second title");
  expect(await tab.session.save()).toBe(false);
  tab.type("Second title", "Third title");
  tab.line = "up";
  expect(await tab.session.save()).toBe(true);
  expect(await tab.readStored()).toContain("Third title");
  expect(tab.storage.length).toBe(0);
});

test("a closed tab's text comes back, merged with what others saved since", async () => {
  const file = await publishPage();
  const storage = createStorage();
  const tabs = [await openTab(file, { storage }), await openTab(file, { storage })];
  for (const tab of tabs) tab.line = "down";
  tabs[0].type("First title", "One tab's title");
  tabs[1].type("First description", "Another tab's description");
  const jonas = await openTab(file, { name: "Jonas" });
  jonas.type("First heading", "Jonas's heading");
  await jonas.session.save();

  await openTab(file, { storage });
  await expect
    .poll(jonas.readStored)
    .toMatch(/One tab's title[^]*Another tab's description[^]*Jonas's heading/);
});

test("a clash saves nothing, and is still there after a reload", async () => {
  const file = await publishPage();
  const [mara, jonas] = [await openTab(file), await openTab(file, { name: "Jonas" })];
  jonas.type("First title", "Jonas's title");
  await jonas.session.save();
  mara.type("First title", "Mara's title");
  expect(await mara.session.save()).toBe(false);

  const { session } = await openTab(file, { storage: mara.storage });
  expect(await session.save()).toBe(false);
  expect(session.state.text).toContain("Mara's title");
  expect(session.state.conflict).toMatchObject({
    author: "Jonas",
    theirs: await jonas.readStored(),
  });
});

test("what someone saved after the review is neither published nor lost", async () => {
  const file = await publishPage();
  const mara = await openTab(file);
  mara.type("First title", "Mara's title");
  await mara.session.catchUp();
  const jonas = await openTab(file, { name: "Jonas" });
  jonas.type("First heading", "Half a thought");
  await jonas.session.save();
  await expect(mara.session.publish("")).rejects.toMatchObject({ status: 409 });
  expect(await mara.client.call("file", { file })).toMatchObject({
    text: expect.stringContaining("Half a thought"),
    live: { text: TEXT },
  });
});

test("a launch's draft catches up with the live text, once a clash is settled", async () => {
  const file = await publishPage();
  const today = await openTab(file);
  const { id } = await today.client.call("createLaunch", { name: "Later" });
  const later = await openTab(file, { launch: id });
  later.type("First title", "Sale title");
  await later.session.save();
  today.type(/First (title|heading)/g, "Fixed $1");
  await today.session.save();
  await today.session.publish("");

  expect(await later.session.catchUp()).toBe(false);
  later.session.settle(later.session.state.text.replace("First heading", "Fixed heading"));
  expect(await later.session.catchUp()).toBe(true);
  expect((await today.client.call("launch", { id })).problems).toEqual([]);
});

test("text typed into a page that someone deleted becomes a new draft", async () => {
  const file = await publishPage();
  const tab = await openTab(file);
  await tab.client.call("removeFile", { file, baseRevision: tab.session.state.stored.revision });
  tab.type("First title", "Still typing");
  expect(await tab.session.save()).toBe(true);
  expect(tab.session.state.event).toEqual({ kind: "removed" });
  expect(await tab.client.call("file", { file })).toMatchObject({
    live: null,
    text: tab.session.state.text,
  });
});

test("two people who begin the same translation both keep their words", async () => {
  const file = (await publishPage()).replace(".yaml", ".fr.yaml");
  const [mara, jonas] = await Promise.all(
    ["Mara", "Jonas"].map((name) => openTab(file, { name, newText: TEXT })),
  );
  jonas.type("First title", "Titre");
  await jonas.session.save();
  mara.type("First heading", "Bonjour");
  expect(await mara.session.save()).toBe(true);
  expect(await mara.readStored()).toMatch(/Titre[^]*Bonjour/);
});

test("a draft that a colleague discards is told apart from one that they publish", async () => {
  const file = await publishPage();
  const [mara, jonas] = await Promise.all(["Mara", "Jonas"].map((name) => openTab(file, { name })));
  const told = [];
  for (const end of ["discard", "publish"]) {
    mara.type("First title", "Second title");
    await mara.session.save();
    await jonas.session.refresh();
    jonas.type("First heading", "Second heading");
    await jonas.session.save();
    await jonas.session[end]("");
    await mara.session.refresh();
    told.push(Boolean(mara.session.state.event.isDraftGone));
  }
  expect(told).toEqual([true, false]);
});

test("a text past the limit is refused and kept, and a shorter one is then saved", async () => {
  const tab = await openTab(await publishPage());
  tab.type("First title", "x".repeat(3_000_000));
  expect(await tab.session.save()).toBe(false);
  expect([tab.session.state.status, tab.storage.length]).toEqual(["refused", 1]);
  tab.type(/x+/, "Short");
  expect(await tab.session.save()).toBe(true);
});
