import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createOperator } from "../support/command-line.ts";
import { connectByHttp, startServer } from "../support/server.ts";
import { copyFixtureSite } from "../unit/support/content-folder.ts";

const HOME = "content/pages/index.yaml";
let server, operator;
beforeAll(async () => {
  server = await startServer();
  operator = createOperator();
});
afterAll(() => Promise.all([server?.stop(), operator?.leave()]));

async function edit(file, change, options = { publish: true }) {
  const client = connectByHttp(server);
  const { text, revision } = await client.call("file", { file, launch: options.launch });
  return client.call("saveFile", {
    file,
    text: text.replace(...change),
    baseRevision: revision,
    ...options,
  });
}
const readLive = async (file) => (await connectByHttp(server).call("file", { file })).live.text;

test("a conflict stops with both texts and its command, a pull is a one-line change, and a rollback keeps a draft", async () => {
  const root = copyFixtureSite(["content", "locales", "kv-seed"]);
  const words = (command) => [...command.split(" "), "--persist-to", server.folder];
  const variables = { SITE_SOURCE_FOLDER: root };
  const original = readFileSync(join(root, HOME), "utf8");
  const asWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const committed = original.replace("one shelf", "a rack").replace("Shoebox or", "Box or");
  writeFileSync(join(root, HOME), asWindows(committed));
  await edit(HOME, ["one shelf", "a wall"]);
  await edit("pages/prices.yaml", ["Pick a shelf", "Pick one"]);

  const refusal = await operator.fails(words("content publish"), variables);
  expect(refusal).toMatch(/from line 5:\n.*a rack\n[^]*The console has[^]*a wall/);
  expect(refusal).toContain(`content publish --persist-to ${server.folder} --keep-git ${HOME}`);
  expect(await operator.does([...words("content publish"), "--keep-git", HOME], variables)).toMatch(
    /edits of 1 file.*\n.*prices.yaml/,
  );
  expect([await readLive(HOME), await readLive("pages/prices.yaml")]).toEqual([
    committed,
    expect.stringContaining("Pick one"),
  ]);

  await edit(HOME, ["Gathers dust", "Gathers moths"]);
  expect(await operator.does(words("content pull"), variables)).toContain(`Changed ${HOME}`);
  expect(readFileSync(join(root, HOME), "utf8")).toBe(
    asWindows(committed.replace("dust", "moths")),
  );
  expect(readFileSync(join(root, "content/pages/prices.yaml"), "utf8")).toMatch(
    /Pick one[^]*# Gives the browser room/,
  );

  expect(await operator.does(words("content rollback"), variables)).toContain(
    `edit of ${HOME} is now a draft`,
  );
  expect(await connectByHttp(server).call("file", { file: HOME })).toMatchObject({
    text: expect.stringContaining("moths"),
    live: { text: committed },
  });
});

test("a scheduled launch goes live by the Worker's own clock", async () => {
  const client = connectByHttp(server);
  const { id } = await client.call("createLaunch", { name: "Soon" });
  await edit("pages/story.yaml", ["tidy shelves", "punctual shelves"], { launch: id });
  await client.call("startLaunch", { id, time: Date.now() + 3000 });
  await vi.waitUntil(async () => (await readLive("pages/story.yaml")).includes("punctual"), {
    timeout: 60_000,
    interval: 200,
  });
  expect((await client.call("launch", { id })).state).toBe("live");
});
