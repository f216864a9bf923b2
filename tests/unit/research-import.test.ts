import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseWholeNumber, createMonthParser } from "#ops/research/cells.ts";
import { researchCommand } from "#ops/cli/research.ts";
import { AGGREGATES_FILE } from "#ops/research/import.ts";
import { UserError } from "#ops/user-error.ts";

let root = "";
let data = "";

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "research-"));
  data = join(root, "data");
  cpSync(join(import.meta.dirname, "../fixtures/research"), data, { recursive: true });
});

afterEach(() => {
  vi.restoreAllMocks();
  rmSync(root, { recursive: true });
});

async function run(...words: string[]) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await researchCommand(root).parseAsync(["import", ...words], { from: "user" });
  return String(log.mock.lastCall?.[0]);
}

const written = () => readFileSync(join(root, AGGREGATES_FILE), "utf8");

function edit(file: string, change: (text: string) => string | Uint8Array) {
  writeFileSync(join(data, file), change(readFileSync(join(data, file), "utf8")));
}

test("claims count within the sound years, without artefacts, and quiet months are zeros", async () => {
  expect(await run(data)).toContain(
    "Claims: 9 of 13 counted\n  left out: other years 2; artefacts 2",
  );
  const { claims } = JSON.parse(written());
  expect(claims.byGroup).toEqual({ heron: 5, otter: 3, Vipère: 1 });
  expect(claims.groupsByYear).toEqual({ 2022: 2, 2023: 3, 2024: 2 });
  expect(Object.keys(claims.byMonth)).toHaveLength(36);
  expect(claims.byMonth).toMatchObject({ "2022-02": 0, "2022-03": 2, "2023-08": 3, "2023-09": 0 });
});

test("other years of claims can be chosen", async () => {
  expect(await run(data, "--from", "2024", "--to", "2025")).toContain("years: 2024 2; 2025 1");
});

test("breaches give shares with and without the spike, and only sound delays", async () => {
  await run(data);
  const { breaches } = JSON.parse(written());
  expect(breaches).toMatchObject({ from: "2019-11", to: "2022-08" });
  expect(breaches.byIndustry).toEqual({
    Clinics: { hits: 2, total: 3 },
    Retail: { hits: 2, total: 5 },
    Schools: { hits: 3, total: 4 },
  });
  expect(breaches.byIndustryWithoutSpike.Schools).toEqual({ hits: 1, total: 2 });
  expect(Object.values(breaches.ransomwareByDaysToIdentify)).toEqual([1, 1, 1, 0, 1]);
});

test("flaws count only when their ransomware use is known", async () => {
  await run(data);
  expect(JSON.parse(written()).flaws).toEqual({
    from: "2021-11",
    to: "2024-01",
    total: 4,
    byVendor: { Acme: 2, Borealis: 1 },
    byWeakness: { "CWE-22": 2, "CWE-99999": 1 },
    withoutWeakness: 1,
    byAge: {
      "The same year": 1,
      "The next year": 0,
      "2 to 4 years later": 1,
      "5 or more years later": 1,
    },
  });
});

test("a family counts under each cipher that it names", async () => {
  await run(data);
  expect(JSON.parse(written()).families).toMatchObject({
    total: 7,
    withEncryption: 6,
    withAesAndRsa: 1,
    byYear: { 2016: 2, 2018: 2 },
    byCipher: { AES: 3, RSA: 2, XOR: 1, "DES or Triple DES": 1 },
  });
});

test("files in any order give what their folder gives, and a folder's other files are skipped", async () => {
  await run(
    ...readdirSync(data)
      .toReversed()
      .map((name) => join(data, name)),
  );
  const fromFiles = written();
  writeFileSync(join(data, "notes.txt"), "Downloaded on Monday");
  expect(await run(data)).toMatch(/^Skipped .*notes\.txt/);
  expect(written()).toBe(fromFiles);
});

test.each<[string, string, (text: string) => string | Uint8Array]>([
  [
    "semicolons and CRLF",
    "claims.csv",
    (text) => text.replaceAll(",", ";").replaceAll("\n", "\r\n"),
  ],
  [
    "tabs in UTF-16",
    "claims.csv",
    (text) => Buffer.from(`\uFEFF${text.replaceAll(",", "\t")}`, "utf16le"),
  ],
  ["Windows-1252", "claims.csv", (text) => Buffer.from(text, "latin1")],
  [
    "a title and empty rows",
    "claims.csv",
    (text) => `Leak sites,\n\n${text.replaceAll("\n", "\n,\n")}`,
  ],
  ["a repeated header", "claims.csv", (text) => text.replace("2023-02", "date,group\n2023-02")],
  ["columns swapped", "claims.csv", (text) => text.replace(/^(.*),(.*)$/gm, "$2,$1")],
  ["the day first", "claims.csv", (text) => text.replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3.$2.$1")],
  ["the month first", "claims.csv", (text) => text.replace(/(\d{4})-(\d\d)-(\d\d)/g, "$2/$3/$1")],
  ["a name in capitals", "claims.csv", (text) => text.replace("01-01,heron", "01-01,HERON")],
  ["headings as words", "breaches.csv", (text) => text.replace("attack_type", "Attack Type")],
  ["a label typed loosely", "breaches.csv", (text) => text.replace("Ransomware", " ransomware.")],
  ["N/A for nothing", "families.csv", (text) => text.replace("Elm,2018,", "Elm,2018,N/A")],
])("a file saved with %s gives the same aggregates", async (_, file, change) => {
  await run(data);
  const expected = written();
  edit(file, change);
  await run(data);
  expect(written()).toBe(expected);
});

test.each<[string, string | RegExp, string, string]>([
  [
    "claims.csv",
    "2022-03-14",
    "2022-02-30",
    'line 4: date: expected a date such as 2023-04-05 or 5 April 2023, found "2022-02-30"',
  ],
  ["claims.csv", "2022-03-14", "03/04/2022", 'line 4: date: "03/04/2022" is ambiguous'],
  ["claims.csv", "otter", "", "line 5: group: expected a name"],
  ["claims.csv", "otter", "otter,inc", "line 5: expected 2 cells, found 3"],
  ["claims.csv", "otter", '"otter', "line 5: a quotation mark"],
  ["claims.csv", "group", "group,Group", "line 1: expected one column named group"],
  ["claims.csv", /^2023.*\n/gm, "", "found no claim dated 2023"],
  ["claims.csv", /\n.*/s, "", "line 1: expected rows under this header"],
  ["breaches.csv", "industry", "sector", "line 1: expected a column named industry"],
  [
    "breaches.csv",
    "1250",
    "12.5",
    'line 10: days_to_identify: expected a whole number, found "12.5"',
  ],
  ["breaches.csv", /Ransomware/g, "Extortion", "found no row whose attack_type is Ransomware"],
  ["families.csv", "Birch", "Alder", 'line 3: family: "Alder" is already on line 2'],
  ["families.csv", "2016", "16", "line 2: year: expected a year"],
  ["families.csv", /$/, "Total,,6", 'line 9: family: expected a name, found "Total"'],
  ["families.csv", /.*/s, "", "the file is empty"],
  ["families.csv", /^/, "PK\u0003\u0004", "expected text, found a workbook"],
  [
    "flaws.json",
    '"Unknown"',
    '"Perhaps"',
    "line 30: entry 4: knownRansomwareCampaignUse: expected Known or Unknown",
  ],
  ["flaws.json", "2022-90002", "2015-90001", "line 13: entry 2: CVE-2015-90001 is listed twice"],
  ["flaws.json", '"Acme",', '"Acme"', "line 7: expected JSON"],
  ["flaws.json", '"Acme",', "Acme,", "line 6: expected JSON"],
])(
  "%s with %s changed to %j is refused, and the old aggregates stay",
  async (file, from, to, message) => {
    await run(data);
    const before = written();
    edit(file, (text) => text.replace(from, to));
    await expect(run(data)).rejects.toThrow(UserError);
    await expect(run(data)).rejects.toThrow(`${file}: ${message}`);
    expect(written()).toBe(before);
  },
);

test("a wrong path, a missing or doubled data set and wrong years are each named", async () => {
  await expect(run(join(root, "nowhere"))).rejects.toThrow("nowhere: no such file or folder");
  await expect(run(join(data, "claims.csv"))).rejects.toThrow("missing the breach notices");
  await expect(run(data, "--from", "22")).rejects.toThrow(
    '--from: expected a year such as 2023, found "22"',
  );
  await expect(run(data, "--from", "2025")).rejects.toThrow("--from 2025 is later than --to 2024");
  cpSync(join(data, "claims.csv"), join(data, "copy.csv"));
  await expect(run(data)).rejects.toThrow(/claims\.csv and .*copy\.csv hold the claims/);
});

test.each([
  "2020-08",
  "2020/8",
  "08/2020",
  "August 2020",
  "Aug-20",
  "2020-08-01 00:00:00",
  "31 Aug 2020",
])("%s is in August 2020", (cell) => expect(createMonthParser([cell])(cell)).toBe("2020-08"));

test("a column with dates in both orders settles nothing", () => {
  expect(() => createMonthParser(["25/03/2023", "03/25/2023"])("01/02/2023")).toThrow("ambiguous");
});

test.each(["1250", "1,250", "1.250", "1 250", "1250.0", "1.250,00", "1.250E+03"])(
  "%s is 1250 days",
  (cell) => expect(parseWholeNumber(cell)).toBe(1250),
);
