import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readCheckout } from "#ops/content/compile.ts";
import { publishContent } from "#ops/content/publish.ts";
import { pullContent } from "#ops/content/pull.ts";
import { rollBack } from "#ops/content/rollback.ts";
import { openStore } from "#ops/storage/local.ts";
import { takePhoto } from "../support/photos.ts";
import { startServer } from "../support/server.ts";
import { article, createSmallSite } from "../unit/support/content-folder.ts";

const FILES = ["content/pages/one.yaml", "content/pages/two.yaml"];
const SLOTS = [0, 1, 2, 3];
const PAGE = `title: A page\ndescription: About it.\nsections:\n${SLOTS.map((at) => `  - type: prose\n    title: Slot ${at}\n    text: empty\n`).join("")}`;

const place = { file: fc.constantFrom(...FILES), slot: fc.constantFrom(...SLOTS) };
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ action: fc.constantFrom("edit", "edit", "draft"), ...place }),
  },
  { weight: 3, arbitrary: fc.record({ action: fc.constant("commit"), ...place }) },
  {
    weight: 4,
    arbitrary: fc.record({
      action: fc.constantFrom("publish", "publish", "pull", "rollback"),
      keep: fc.constantFrom("keepGit", "keepConsole"),
    }),
  },
);

const listEdits = (text) => text.match(/(console|git)-\d+\b/g) ?? [];

// Each edit writes a word of its own into a slot. It may go only when someone who saw it writes over
// it, or settles a conflict against it. A rollback may take it off the site, but not out of reach.
test("console edits, drafts, commits, publishes, pulls and rollbacks in any order lose no edit", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const store = { ...openStore(server.kv, server.db), target: "the test's storage" };
  const root = createSmallSite(Object.fromEntries(FILES.map((file) => [file, PAGE])));
  const publish = async (options) => publishContent(store, await readCheckout(root), options);
  await publish();

  const open = (file) => server.operator.call("file", { file });
  const readCheckedOut = (file) => readFileSync(join(root, file), "utf8");
  const [wanted, happened] = [new Set(), new Set()];
  function write(text, slot, word) {
    const [, old] = new RegExp(`Slot ${slot}\\n    text: (.*)`).exec(text);
    return {
      old,
      text: text.replace(`Slot ${slot}\n    text: ${old}`, `Slot ${slot}\n    text: ${word}`),
    };
  }
  function replace(old, word) {
    wanted.delete(old);
    wanted.add(word);
  }
  /** Settles each conflict for one side, which gives up what only the other side has. */
  async function settling(run, keep) {
    const refusal = await run({}).then(
      () => undefined,
      (error) => error,
    );
    if (!refusal) return;
    const files = /--keep-git (.*)/.exec(refusal.message)?.[1].split(" ");
    if (!files) throw refusal;
    happened.add(`conflict ${keep}`);
    for (const file of files) {
      const sides = [listEdits(readCheckedOut(file)), listEdits((await open(file)).live.text)];
      const [kept, dropped] = keep === "keepGit" ? sides : sides.toReversed();
      for (const word of dropped.filter((one) => !kept.includes(one))) wanted.delete(word);
    }
    await run({ [keep]: files });
  }
  const actions = {
    async edit({ file, slot, action }, word) {
      const { text, revision, live } = await open(file);
      const written = write(text, slot, word);
      const save = (edited, more) =>
        server.operator.call("saveFile", {
          file,
          text: edited,
          baseRevision: revision,
          publish: action === "edit",
          ...more,
        });
      await save(written.text).then(
        () => replace(written.old, word),
        async (error) => {
          // The editor is shown both texts, and keeps the live one.
          expect(error.status).toBe(409);
          happened.add("conflict in the console");
          for (const one of listEdits(text)) if (!live.text.includes(one)) wanted.delete(one);
          await save(live.text, { mergedRevision: live.revision });
        },
      );
    },
    draft: (...given) => actions.edit(...given),
    commit({ file, slot }, word) {
      const { old, text } = write(readCheckedOut(file), slot, word);
      writeFileSync(join(root, file), text);
      replace(old, word);
    },
    publish: ({ keep }) => settling(publish, keep),
    pull: () => settling((options) => pullContent(store, root, options), "keepConsole"),
    rollback: () => rollBack(store),
  };

  let before = [];
  for (const [at, one] of (await fc.sample(step, { seed: 20_220_503, numRuns: 120 })).entries()) {
    // Not back to the fixture site's own release, which lacks these pages.
    if (one.action === "rollback" && !happened.has("edit")) continue;
    await actions[one.action](one, `${one.action === "commit" ? "git" : "console"}-${at}`);
    happened.add(one.action);
    const files = await Promise.all(FILES.map(open));
    const live = files.flatMap((file) => listEdits(file.live.text));
    const checkedOut = FILES.map(readCheckedOut).flatMap(listEdits);
    const reachable = [...live, ...checkedOut, ...files.flatMap((file) => listEdits(file.text))];
    const lost = (words, from) => words.filter((word) => wanted.has(word) && !from.includes(word));
    const where = `step ${at}: ${JSON.stringify(one)}`;
    expect(lost([...wanted], reachable), where).toEqual([]);
    expect(lost(one.action === "rollback" ? [] : before, live), where).toEqual([]);
    const committed =
      one.action === "publish" ? checkedOut.filter((word) => word.startsWith("git")) : [];
    expect(lost(committed, live), where).toEqual([]);
    before = live;
  }
  expect([...happened]).toEqual(
    expect.arrayContaining(["pull", "rollback", "conflict keepGit", "conflict keepConsole"]),
  );
});

test("an article in a folder keeps its pictures and its feed id through a launch, a rename and a pull", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const store = { ...openStore(server.kv, server.db), target: "the test's storage" };
  const file = "content/blog/C# trip/index.md";
  const root = createSmallSite({
    [file]: article({ draft: true, cover: "/media/wide.png", body: "![A desk](desk.png)" }),
    "content/blog/C# trip/desk.png": await takePhoto("png"),
    "content/media/wide.png": await takePhoto("png", { width: 70 }),
    "content/blog/plain.md": article(),
    "content/blog/friend.md": article({ body: "See [this](plain.md)." }),
  });
  const publish = async () => publishContent(store, await readCheckout(root));
  await publish();
  const call = (route, values = {}) => server.operator.call(route, values);
  const onFile = async (route, values) =>
    call(route, { baseRevision: (await call("file", { file: values.file })).revision, ...values });
  const edit = async (one, change, more = { publish: true }) =>
    onFile("saveFile", {
      file: one,
      text: (await call("file", { file: one })).text.replace(...change),
      ...more,
    });
  const read = async (path) => (await fetch(server.origin + path)).text();
  const pictures = ["blog/C%23%20trip/desk.png", "blog/C%23%20trip/desk-png-64.webp", "wide.png"];
  const askPictures = (query = "") =>
    Promise.all(
      pictures.map(async (path) => (await fetch(`${server.origin}/media/${path}${query}`)).status),
    );

  // An edit in the console also makes this isolate read the new release.
  await edit("blog/friend.md", ["See", "Read"]);
  expect(await askPictures()).toEqual([404, 404, 404]);
  const preview = await call("preview", { path: "/blog/c-trip" });
  expect(await askPictures(new URL(preview.url).search)).toEqual([200, 200, 200]);
  const { id } = await call("createLaunch", { name: "Trip" });
  await edit(file, ["draft: true\n", ""], { launch: id });
  await call("startLaunch", { id });
  // While one request reads the new release, the others are answered from the old one.
  await expect.poll(() => askPictures()).toEqual([200, 200, 200]);

  await edit("blog/friend.md", ["Read", "[Trip](<C%23 trip/index.md>) and"]);
  await edit(file, ["![A desk]", "![My desk]"], {});
  expect(await onFile("renameFile", { file, path: "/blog/旅" })).toMatchObject({ file });
  await onFile("renameFile", { file: "blog/plain.md", path: "/blog/simple" });
  await expect(onFile("renameFile", { file, path: "/blog/simple" })).rejects.toThrow("is taken by");
  expect((await call("file", { file })).text).toMatch(/slug: "旅".*My desk/s);
  expect(await read("/blog/c-trip")).toContain("desk.png");
  expect(await read("/blog/friend")).toContain(`<a href="${encodeURI("/blog/旅")}">Trip</a>`);
  const readIds = async () =>
    (await read("/blog/feed.xml")).match(/(?<=\/blog\/)[^<"]+(?=<\/id>)/g).toSorted();
  expect(await readIds()).toEqual(["c-trip", "friend", "plain"]);

  await pullContent(store, root);
  await publish();
  await edit("blog/friend.md", [/\[Trip.*? and/, "See"]);
  expect(await readIds()).toEqual(["c-trip", "friend", "plain"]);
  const refusal = await call("saveFile", {
    file: "categories.yaml",
    text: "[]",
    baseRevision: 0,
    publish: true,
  }).catch((error) => error);
  expect(refusal.issues).toMatchObject([{ code: "category_in_use", found: "guides" }]);

  await onFile("removeFile", { file });
  await pullContent(store, root);
  expect(readdirSync(join(root, "content/blog"))).toEqual(["friend.md", "simple.md"]);
  expect(readdirSync(join(root, "content/media"))).toEqual(["wide.png"]);
});
