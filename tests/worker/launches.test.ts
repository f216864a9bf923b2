import { expect, test } from "vitest";
import { DAY, MINUTE } from "#domain/time.ts";
import { articleText, connectEditor, pageText } from "./support/editor.ts";
import { replaceMethods } from "./support/operator.ts";
import { browse } from "./support/shopper.ts";
import { NOW, seed, startSite } from "./support/site.ts";

const HOME = "content/pages/index.yaml";
const FRIDAY = NOW + 3 * DAY;
const SALE = {
  id: "friday",
  startTimestamp: NOW,
  endTimestamp: FRIDAY + DAY,
  coupon: "BF",
  discount: 50,
};

/** A launch of a new page, an article, a headline that links to both, a price, a redirect and a campaign. */
async function prepare() {
  const site = await startSite();
  const dana = connectEditor(site, "Dana");
  const { id } = await dana.call("createLaunch", { name: "Black Friday" });
  const add = (file, change) => dana.save(file, change, { launch: id });
  await dana.upload("sale.svg", "bytes");
  await add("pages/friday.yaml", pageText("Friday", "![Sale](/media/sale.svg)"));
  await add("blog/friday.md", articleText("Friday's news"));
  await add(HOME, [/Every album on one shelf([^]*)href: \/tour/, "Half price$1href: /friday"]);
  await add("config:pricing", ["5400", "4800"]);
  await add("config:campaigns", JSON.stringify({ ...seed("campaigns"), campaigns: [SALE] }));
  await add(
    "config:redirects",
    JSON.stringify({ version: 1, redirects: [{ from: "/bf", to: "/friday" }] }),
  );

  /** Which of its parts a visitor gets. */
  async function look(open = (path) => browse(site).open(path)) {
    const marks = {
      "/": "Half price",
      "/bf": 'alt="Sale"',
      "/blog": "/blog/friday",
      "/prices": "$48.00",
      "/tour": 'data-campaign="friday"',
      "/media/sale.svg": "bytes",
    };
    const found = [];
    for (const [path, mark] of Object.entries(marks)) found.push((await open(path)).includes(mark));
    return found.every(Boolean) ? "all" : found.some(Boolean) ? `some: ${found}` : "none";
  }
  const state = async () => (await dana.call("launch", { id })).state;
  return { site, dana, id, add, look, state };
}

test("a launch is previewed, goes live at its time on top of a later fix, and is undone without it", async () => {
  const { site, dana, id, look, state } = await prepare();
  await dana.call("startLaunch", { id, time: FRIDAY, zone: "Europe/Berlin" });
  const guest = browse(site);
  await guest.open((await dana.client.preview({ launch: id })).url);
  expect([await look(guest.open), await look()]).toEqual(["all", "none"]);
  const picture = await site.fetch("/media/covers/friday.svg", {
    cookie: `preview=${guest.cookies.preview}`,
  });
  expect([picture.status, picture.headers.get("Cache-Control")]).toEqual([
    200,
    expect.stringContaining("no-store"),
  ]);

  await dana.publish(HOME, ["Fill your first album", "A fix"]);
  const pricing = await dana.client.document("pricing");
  await dana.client.save("pricing", pricing.text.replace("12600", "13200"), {
    baseRevision: pricing.revision,
  });
  site.now = FRIDAY - 1;
  await site.runCron();
  expect([await state(), await look()]).toEqual(["scheduled", "none"]);

  site.now = FRIDAY;
  await site.runCron();
  const fixes = async () => [
    (await site.html("/")).includes("A fix"),
    (await site.html("/prices")).includes("$132.00"),
  ];
  expect([await state(), await look(), await fixes()]).toEqual(["live", "all", [true, true]]);

  await dana.call("undoLaunch", { id });
  expect([await state(), await look(), await fixes()]).toEqual(["undone", "none", [true, true]]);
  await dana.call("startLaunch", { id });
  expect([await state(), await look(), await fixes()]).toEqual(["live", "all", [true, true]]);
});

test("whichever of its keys KV shows first, a data centre serves all of a launch or none", async () => {
  const { site, dana, id, look } = await prepare();
  const keys = ["release", "config:pricing", "config:campaigns", "config:redirects"];
  for (const step of ["startLaunch", "undoLaunch"]) {
    site.env.SITE = site.kv;
    site.refresh();
    const old = await site.kv.getWithMetadata(keys);
    await dana.call(step, { id });
    const [before, after] = step === "startLaunch" ? ["none", "all"] : ["all", "none"];
    for (let arrived = 0; arrived < 2 ** keys.length; arrived++) {
      const lagging = keys
        .filter((_, at) => !(arrived & (1 << at)))
        .map((key) => [key, old.get(key)]);
      site.env.SITE = replaceMethods(site.kv, {
        getWithMetadata: async (asked) =>
          new Map([...(await site.kv.getWithMetadata(asked)), ...lagging]),
      });
      site.restart();
      expect(await look(), `${step} ${arrived}`).toBe(arrived === 0 ? before : after);
    }
  }
});

test("an edit right after a launch shows, even one that puts the earlier text back", async () => {
  const { site, dana, id } = await prepare();
  const { text } = await dana.client.document("campaigns");
  await dana.call("startLaunch", { id });
  const { revision } = await dana.client.document("campaigns");
  await dana.client.save("campaigns", text, { baseRevision: revision });
  await site.put("pricing", { freeStorageGb: 77 });
  expect(await site.html("/prices")).toMatch(/^(?!.*data-campaign).*77 GB/s);
});

test.for([
  [
    "a conflict",
    (dana) => dana.publish(HOME, ["Every album on one shelf", "Mine"]),
    /index.yaml: the same part/,
  ],
  [
    "a link that has broken",
    (dana) => dana.onFile("removeFile", "pages/extra.yaml"),
    /second.yaml: .*"\/extra"/,
  ],
])(
  "%s fails a scheduled launch, which changes nothing and says why",
  async ([, meanwhile, reason]) => {
    const { site, dana, id, add, look } = await prepare();
    await dana.publish("pages/extra.yaml", pageText("Extra"));
    await add("pages/second.yaml", pageText("Second", "[Extra](/extra)"));
    await dana.call("startLaunch", { id, time: FRIDAY });
    await meanwhile(dana);
    site.now = FRIDAY + MINUTE;
    await site.runCron();
    expect(await dana.call("launch", { id })).toMatchObject({
      state: "failed",
      error: expect.stringMatching(reason),
      problems: [{}],
    });
    expect([await look(), site.logs.at(-1).event]).toEqual(["none", "launch-failed"]);
    await expect(dana.call("startLaunch", { id })).rejects.toMatchObject({ status: 422 });
  },
);

test("a launch whose storage fails stays due, and one that is cancelled does not go live", async () => {
  const { site, dana, id, look, state } = await prepare();
  await expect(dana.call("startLaunch", { id, time: NOW - 1 })).rejects.toThrow(
    "That time has passed",
  );
  await expect(dana.call("startLaunch", { id, time: "2926-11-27T09:00:00Z" })).rejects.toThrow(
    "after 2099",
  );
  await dana.call("startLaunch", { id, time: FRIDAY });
  site.now = FRIDAY;
  site.env.DB = replaceMethods(site.db, { batch: () => Promise.reject(new Error("D1 is down")) });
  await site.runCron();
  site.env.DB = site.db;
  expect([await state(), await look()]).toEqual(["scheduled", "none"]);
  await dana.call("cancelLaunch", { id });
  await site.runCron();
  expect([await state(), await look()]).toEqual(["draft", "none"]);
});

test("an undo that would take a later edit with it is refused, unless it is told to", async () => {
  const { dana, id, look } = await prepare();
  await dana.call("startLaunch", { id });
  await dana.publish("pages/friday.yaml", ["About it.", "Edited since."]);
  await expect(dana.call("undoLaunch", { id })).rejects.toMatchObject({
    issues: [{ file: "content/pages/friday.yaml", code: "conflict" }],
  });
  expect(await look()).toBe("all");

  const { text, revision } = await dana.client.document("campaigns");
  const edited = {
    ...JSON.parse(text),
    businessCampaign: true,
    campaigns: [{ ...SALE, discount: 60 }],
  };
  await dana.client.save("campaigns", JSON.stringify(edited), { baseRevision: revision });
  await dana.call("undoLaunch", { id, discardLaterEdits: true });
  expect(await look()).toBe("none");
  const left = JSON.parse((await dana.client.document("campaigns")).text);
  expect(left).toEqual({ ...seed("campaigns"), businessCampaign: true });
});

test("a launch's version of a setting takes in later live edits, and refuses a stale save", async () => {
  const { dana, id: launch } = await prepare();
  const read = (values) => dana.call("document", { name: "pricing", ...values });
  const first = await read({ launch });
  const live = await read();
  const changed = JSON.stringify({ ...JSON.parse(live.text), maxSeats: 77 });
  await dana.client.save("pricing", changed, { baseRevision: live.revision });

  const stale = dana.client.save("pricing", live.text, { launch, baseRevision: first.revision });
  await expect(stale).rejects.toMatchObject({ status: 409 });
  const { text } = await read({ launch });
  expect([JSON.parse(text).maxSeats, text.includes("4800")]).toEqual([77, true]);
  expect((await read()).text).toBe(changed);
});

test.for([
  ["a fix", (dana) => dana.publish(HOME, ["Fill your first album", "A fix"])],
  [
    "another launch",
    async (dana) => {
      const { id } = await dana.call("createLaunch", { name: "Second" });
      await dana.save("config:experiments", '{"version":1,"experiments":[]}', { launch: id });
      await dana.call("startLaunch", { id });
    },
  ],
])("a launch stays whole where KV first shows %s that followed it", async ([, follow]) => {
  const { site, dana, id, look } = await prepare();
  const old = await site.kv.getWithMetadata([
    "config:pricing",
    "config:campaigns",
    "config:redirects",
  ]);
  await dana.call("startLaunch", { id });
  await follow(dana);
  site.env.SITE = replaceMethods(site.kv, {
    getWithMetadata: async (asked) => new Map([...(await site.kv.getWithMetadata(asked)), ...old]),
  });
  site.restart();
  expect(await look()).toBe("all");
});

/** Runs the due launch, and does `meanwhile` after it is compiled and before D1 takes it. */
async function runInterrupted(site, meanwhile) {
  site.now = FRIDAY;
  site.env.SITE = replaceMethods(site.kv, {
    async put(key, ...rest) {
      if (key.startsWith("release:") && site.env.SITE !== site.kv) {
        site.env.SITE = site.kv;
        await meanwhile();
      }
      return site.kv.put(key, ...rest);
    },
  });
  await site.runCron();
}

test.for(["cancelLaunch", "deleteLaunch"])(
  "%s at the last moment stops a launch",
  async (route) => {
    const { site, dana, id, look } = await prepare();
    await dana.call("startLaunch", { id, time: FRIDAY });
    await runInterrupted(site, () => dana.call(route, { id }));
    expect(await look()).toBe("none");
  },
);

test("a draft that joins a launch at the last moment goes live with it", async () => {
  const { site, dana, id, add, look } = await prepare();
  await dana.call("startLaunch", { id, time: FRIDAY });
  await runInterrupted(site, () => add("pages/late.yaml", pageText("Late")));
  expect([await look(), (await site.fetch("/late")).status]).toEqual(["all", 200]);
});

test("a launch refuses a zone that does not exist", async () => {
  const { dana, id } = await prepare();
  await expect(
    dana.call("startLaunch", { id, time: FRIDAY, zone: "Berlin" }),
  ).rejects.toMatchObject({ status: 422 });
});
