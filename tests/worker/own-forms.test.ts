import { expect, test } from "vitest";
import { listAnswers } from "#domain/forms/labels.ts";
import { formatLeadsCsv } from "#domain/operator/leads-csv.ts";
import { DAY } from "#domain/time.ts";
import { filled, FORMS, readSubmissions } from "../support/forms.ts";
import { FORM_FILE, FORM_PAGE_FILE, FORM_TEXT, formPage } from "../support/own-form.ts";
import { connectEditor, pageText } from "./support/editor.ts";
import { release, seed, startSite } from "./support/site.ts";

const ANSWERS = {
  firstName: "=Ada",
  workEmail: "Ada@example.com",
  colleague: "ben@example.com",
  mobile: "+44 (0)20 7946-0958 x12",
  source: "A friend",
  size: "s",
  topics: ["2", "Prices"],
  terms: "yes",
};

async function start(text = FORM_TEXT) {
  const site = await startSite();
  const dana = connectEditor(site, "Dana");
  await dana.publish(FORM_FILE, text);
  await dana.publish(FORM_PAGE_FILE, formPage());
  /** Loads the page, and gives what sends its form as a browser would. */
  async function open(path = "/demo") {
    const inputs = (await site.html(path)).matchAll(
      /<input type="hidden" name="(\w+)" value="([^"]*)"/g,
    );
    const hidden = Object.fromEntries([...inputs].map((match) => match.slice(1)));
    return (answers) =>
      site.post(
        path,
        Object.entries({ ...hidden, ...answers }).flatMap(([name, values]) =>
          [values].flat().map((value) => [name, value]),
        ),
      );
  }
  return { site, dana, open };
}

test("a site's own form is checked, stored once, found, exported and erased", async () => {
  const { site, dana, open } = await start(
    FORM_TEXT.replace("type: phone,", "type: phone, otherPerson: true,"),
  );
  await site.put("languages", {
    languages: seed("languages").languages.map((one) => ({ ...one, active: true })),
  });
  const send = await open("/de/demo");
  const refused = await send({ ...ANSWERS, firstName: "", seats: "4", terms: [] });
  const html = await refused.text();
  expect(refused.status).toBe(422);
  expect(html.match(/(?<=id="book-demo-)\w+(?=-error")/g)).toEqual(["firstName", "seats", "terms"]);
  expect(html).toMatch(/>Vorname: .*from 5 to 500.*<a href="\/de\/tour">the terms/s);
  expect(html.match(/(?<=checked="" value=")[^"]+/g)).toEqual(["s", "Prices", "2"]);

  expect(/"personal":(\[.*?\])/.exec(html)[1]).toMatch(
    /"firstname","workemail",.*"site","day","land","notes"/,
  );

  const [sent] = await Promise.all([send(ANSWERS), send(ANSWERS)]);
  await (
    await open()
  )(ANSWERS);
  expect(await site.html(sent.headers.get("Location"))).toContain("We will call, says Mossbin.");
  await site.post(FORMS.unsubscribe.path, filled("unsubscribe", { email: "ben@example.com" }));
  const { leads } = await dana.client.leads({ form: "book-demo", search: "small team" });
  expect(leads).toMatchObject([{ flags: ["opted-out"], language: "de" }]);
  expect(listAnswers(leads[0])).toEqual([
    ["First name", "=Ada"],
    ["Work email", "ada@example.com"],
    ["A colleague's email", "ben@example.com"],
    ["Phone", "+442079460958 ext. 12"],
    ["Heard of us", "A friend"],
    ["Team size", "Small team"],
    ["Topics", "Prices; 2"],
    ["I agree to the terms.", "Yes"],
  ]);
  const [head, row] = formatLeadsCsv(leads).split("\r\n");
  expect(head).toMatch(
    /,referrer,firstName,workEmail,colleague,mobile,site,seats,day,land,fields\.source,size,topics,notes,terms,mobileExtension$/,
  );
  expect(row).toMatch(
    /,'=Ada,ada@example.com,ben@example.com,'\+442079460958,,,,,A friend,s,"Prices; 2",,yes,12$/,
  );

  expect(await dana.client.erase("ben@example.com")).toEqual({ erased: 1, redacted: 1 });
  expect(JSON.stringify(await readSubmissions(site.db))).not.toMatch(
    /ben@|442079460958|mobileExtension/,
  );
  expect(await dana.client.erase("ADA@example.com")).toEqual({ erased: 1, redacted: 0 });
  expect(site.logs).toEqual([]);
});

test("a form that is changed and then removed while it is open loses no answer, and its leads stay readable", async () => {
  const { site, dana, open } = await start();
  const send = await open();
  await dana.publish(
    FORM_FILE,
    "title: New\nfields: [{ name: other, type: text, label: Other, required: true }]",
  );
  const refused = await send({ ...ANSWERS, size: "xl" });
  expect([refused.status, await refused.text()]).toEqual([
    422,
    expect.stringContaining('value="=Ada"'),
  ]);
  const asked = await send(ANSWERS);
  expect((await asked.text()).match(/(?<=id="book-demo-)\w+(?=-error")/g)).toEqual(["other"]);
  await send({ ...ANSWERS, other: "Given" });
  expect((await dana.client.leads({})).leads).toMatchObject([
    { flags: [], fields: { size: "s", other: "Given" } },
  ]);
  await expect(dana.onFile("removeFile", FORM_FILE)).rejects.toMatchObject({
    issues: [{ file: FORM_PAGE_FILE, path: ["sections", 0, "form"], code: "unknown_form" }],
  });
  await dana.publish(FORM_PAGE_FILE, pageText("Gone"));
  await dana.onFile("removeFile", FORM_FILE);
  for (const title of ["A", "B", "C", "D"]) await dana.publish(FORM_PAGE_FILE, pageText(title));
  site.now += DAY;
  await site.runCron();

  expect(await (await send(ANSWERS)).text()).toContain("We will call");
  const { leads } = await dana.client.leads({ form: "book-demo" });
  expect(leads[0].flags).toEqual(["form-removed"]);
  expect(listAnswers(leads[0])).toContainEqual(["Team size", "Small team"]);
  expect((await dana.call("leadForms")).at(-1)).toEqual({
    name: "book-demo",
    title: "Book a demo",
  });
  await expect(dana.client.leads({ form: "book-dmeo" })).rejects.toThrow(
    "Expected one of the forms",
  );
  expect((await send({ ...ANSWERS, form: "other" })).status).toBe(405);
});

test("a form that is newer than the isolate's release is not taken for a removed one", async () => {
  const { site, dana, open } = await start();
  const send = await open();
  const newest = await site.kv.get("release");
  await site.kv.put("release", JSON.stringify(release));
  site.restart();
  expect((await site.fetch("/demo")).status).toBe(404);
  await site.kv.put("release", newest);
  expect((await send(ANSWERS)).status).toBe(303);
  expect((await dana.client.leads({})).leads).toMatchObject([{ flags: [] }]);
});

test("a gated file opens only by its own form's link, and equal answers without an address are two leads", async () => {
  const site = await startSite();
  const dana = connectEditor(site, "Dana");
  await dana.upload("guide.pdf", "%PDF-");
  const text =
    "title: Guide\nfields: [{ name: role, type: text, label: Role }]\ndownload: { file: /media/guide.pdf }";
  await dana.publish(FORM_FILE, text);
  expect((await site.fetch("/media/guide.pdf")).status).toBe(404);
  await dana.publish(FORM_PAGE_FILE, formPage());
  const findLink = async (path, fields) => {
    const { html } = await (
      await site.post(path, fields, { headers: { Accept: "application/json" } })
    ).json();
    return /href="(\/media[^"]+)"/.exec(html)?.[1] ?? html;
  };
  expect(await findLink("/demo", { form: "book-demo" })).toContain("Fill in at least one field.");
  await findLink("/demo", { form: "book-demo", nonce: "1", role: "Buyer" });
  const link = await findLink("/demo", { form: "book-demo", nonce: "2", role: "Buyer" });
  expect(await readSubmissions(site.db)).toHaveLength(2);
  expect((await site.fetch(link)).headers.get("Content-Type")).toBe("application/pdf");

  const [report, reportToken] = (await findLink("/study", filled("report"))).split("?");
  const leadsTo = async (address) => (await site.fetch(address)).headers.get("Location");
  expect(await leadsTo(`/media/guide.pdf?${reportToken}`)).toBe(
    "/demo?link=expired#form-book-demo",
  );
  expect(await leadsTo(link.replace("/media/guide.pdf", report))).toContain("/study?link=expired");

  const [, formVersion] = /name="formVersion" value="(\w+)"/.exec(await site.html("/demo"));
  const old = { form: "book-demo", formVersion, shownAt: "/demo", role: "Buyer" };
  expect(await findLink("/demo", old)).toMatch(/^\/media\/guide/);
  await dana.publish("content/forms/stricter.yaml", text);
  await dana.publish(FORM_PAGE_FILE, formPage("stricter"));
  await dana.publish(FORM_FILE, text.replace(/download.*/, ""));
  expect(await findLink("/demo", old)).toMatch(/^<div[^>]*form-done/);
  await dana.onFile("removeFile", FORM_FILE);
  expect(await findLink("/demo", old)).toMatch(/^<div[^>]*form-done/);
});

test("a draft of a form is previewed with its thanks, and a setting can name it only once it is live", async () => {
  const site = await startSite();
  const dana = connectEditor(site, "Dana");
  const { html } = await dana.call("previewFile", { file: FORM_FILE, text: FORM_TEXT });
  expect(html).toMatch(/Book it<\/button>.*>Booked</s);
  const captcha = { generic: { siteKey: "key" }, forms: { "book-demo": "generic" } };
  const save = async () =>
    dana.call("save", {
      name: "integrations",
      text: JSON.stringify({ ...seed("integrations"), captcha }),
      baseRevision: (await dana.call("document", { name: "integrations" })).revision,
    });
  await expect(save()).rejects.toMatchObject({ issues: [{ code: "unknown_form" }] });
  await dana.publish(FORM_FILE, FORM_TEXT);
  await dana.publish(FORM_PAGE_FILE, formPage());
  await save();
  await (
    await site.post("/demo", { ...ANSWERS, form: "book-demo", topics: "2", reference: "x" })
  ).text();
  expect(await readSubmissions(site.db)).toMatchObject([{ flags: "honeypot,captcha-missing" }]);
});

test("a release from before forms were content shows and takes the released ones", async () => {
  const site = await startSite();
  await site.kv.put("release", JSON.stringify({ ...release, forms: undefined }));
  expect(await site.html("/teams")).toContain('name="licenseAmount"');
  expect((await site.post("/teams", filled("sales"))).status).toBe(303);
});
