import { expect, test } from "vitest";
import { BACKUP_TABLES } from "#domain/operator/api.ts";
import { exportOptOuts } from "#domain/operator/opt-outs.ts";
import { DAY } from "#domain/time.ts";
import { filled, FORMS, readSubmissions } from "../support/forms.ts";
import { connectOperator } from "./support/operator.ts";
import { NOW, startSite } from "./support/site.ts";

const BEN = "ben@example.com";
const UNSUBSCRIBED_AT = new Date(NOW).toISOString();

async function start() {
  const site = await startSite();
  const operator = connectOperator(site);
  const send = (form, changes) => site.post(FORMS[form].path, filled(form, changes));
  await send("unsubscribe", { email: BEN });
  async function flagsOfInvitation(contactEmail, form = "invite") {
    site.now += DAY;
    await send(form, { contactEmail, nonce: site.now });
    return (await operator.leads({ form })).leads[0].flags;
  }
  async function expire() {
    site.now += 731 * DAY;
    await site.runCron();
  }
  const backUp = () =>
    Promise.all(
      BACKUP_TABLES.map(async (table) => [table, (await operator.backupPage(table, null)).rows]),
    );
  return { site, operator, send, flagsOfInvitation, expire, backUp };
}

test("an invitation or referral to someone who has unsubscribed is flagged, whichever came first", async () => {
  const { operator, send, flagsOfInvitation } = await start();
  expect(await flagsOfInvitation(" Ben@example.com", "referral")).toEqual(["opted-out"]);
  expect(await flagsOfInvitation("cleo@example.com")).toEqual([]);
  await send("unsubscribe", { email: "cleo@example.com" });
  expect((await operator.leads({ form: "invite" })).leads[0].flags).toEqual(["opted-out"]);
});

test("an opt-out outlasts its submission", async () => {
  const { site, operator, send, expire, flagsOfInvitation } = await start();
  await send("contact");
  await expire();
  expect(await readSubmissions(site.db)).toEqual([]);
  expect((await operator.optOuts()).optOuts).toEqual([
    { email: BEN, unsubscribedAt: UNSUBSCRIBED_AT },
  ]);
  expect(await flagsOfInvitation(BEN)).toEqual(["opted-out"]);
});

test.each(["before", "after"])(
  "an erasure %s retention leaves only a hash, which works in a restored site with other secrets",
  async (when) => {
    const { site, operator, expire, backUp, flagsOfInvitation } = await start();
    if (when === "after") await expire();
    await operator.erase(BEN);
    await operator.erase("never-seen@example.com");
    await expire();
    const backup = await backUp();
    expect(JSON.stringify(backup)).not.toContain(BEN);
    expect(await operator.optOuts()).toEqual({ optOuts: [], erased: 1, cursor: null });

    await expect(operator.beginRestore(false)).rejects.toMatchObject({ status: 409 });
    await operator.beginRestore(true);
    site.env.SIGNING_SECRET = "another-secret";
    expect((await operator.personalData(BEN)).unsubscribedAt).toBeUndefined();
    for (const [table, rows] of backup)
      if (rows.length > 0) await operator.restoreRows(table, rows);
    expect((await operator.personalData(BEN)).unsubscribedAt).toBe(UNSUBSCRIBED_AT);
    expect(await flagsOfInvitation(BEN)).toEqual(["opted-out"]);
    expect(await flagsOfInvitation("never-seen@example.com")).toEqual([]);
  },
);

test("the export has each address once, past a page and a run of retention", async () => {
  const { site, operator, send, expire } = await start();
  await site.db
    .prepare(
      `WITH RECURSIVE n(at) AS (SELECT 1 UNION ALL SELECT at + 1 FROM n WHERE at < 1200)
       INSERT INTO submissions (id, form, email, fields, flags, page, language, search_text, created_at)
       SELECT 'id' || at, 'unsubscribe', at || '@example.com', '{}', '', '/', 'en', '', 0 FROM n`,
    )
    .run();
  await expire();
  await send("unsubscribe", { email: "7@example.com" });
  await operator.erase(BEN);
  const { csv, note } = await exportOptOuts(operator);
  expect(new Set(csv.match(/\d+@example/g)).size).toBe(1200);
  expect(note).toBe(
    "The list has 1200 opt-outs. It leaves out 1 opt-out whose address was erased.",
  );
});
