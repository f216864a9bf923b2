import { expect, onTestFinished, test } from "vitest";
import { DAY, isoDay } from "#domain/time.ts";
import { createOperator } from "../support/command-line.ts";
import { startServer } from "../support/server.ts";

test("demonstration traffic says what it is, spares real counts, and can be taken out", async () => {
  const server = await startServer();
  const operator = createOperator(undefined, { inProcess: true });
  onTestFinished(() => Promise.all([server.stop(), operator.leave()]));
  const realDay = isoDay(Date.now() - 3 * DAY);
  await server.db.exec(
    `INSERT INTO event_counts VALUES ('${realDay}', 'page_view', '/', '', '', '', 7)`,
  );
  await server.kv.put("config:site", JSON.stringify({ version: 1, destinations: {} }));

  expect(await operator.fails("demo --url www.example.com")).toContain("only into local storage");
  expect(await operator.does(["demo", "--persist-to", server.folder])).toContain("Added 59 days");
  const report = await server.operator.reports(30);
  expect(report.countingProblems).toEqual([expect.stringMatching(/^Demonstration/)]);
  expect(report.downloads).toEqual([]);
  expect(report.viewsByDay.find(({ day }) => day === realDay).count).toBe(7);
  expect(report.sources.filter(({ source }) => !/^(demo-|direct$)/.test(source))).toEqual([]);
  for (const figure of [report.totals.visits, report.sales.orders, report.previous.totals.visits])
    expect(figure).toBeGreaterThan(0);

  await operator.does(["demo", "--remove", "--persist-to", server.folder]);
  expect(await server.operator.reports(30)).toMatchObject({
    totals: { views: 7, visits: 0 },
    sales: { orders: 0 },
    countingProblems: [],
  });
});
