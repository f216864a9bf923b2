import { expect, test } from "vitest";
import { connectOperator } from "./support/operator.ts";
import { startSite } from "./support/site.ts";

test("an import leaves the other rules and the rest of the document as they were written", async () => {
  const site = await startSite();
  const operator = connectOperator(site);
  const untouched = [
    { from: "/flyer", to: "/prices", comment: "Printed on the flyer" },
    { from: "/old-help", to: "https://help.{{domain}}/start", status: 302 },
  ];
  const rest = { version: 1, owner: "The {{name}} web team" };
  const redirects = [{ from: "/moved", to: "https://example.org/a", status: 301 }, ...untouched];
  await site.kv.put("config:redirects", JSON.stringify({ ...rest, redirects }));
  const { revision } = await operator.document("redirects");

  const file = "/moved https://example.org/b 302\n/added /prices 301\n";
  await operator.importRedirects(file, { baseRevision: revision });

  expect(JSON.parse((await operator.document("redirects")).text)).toEqual({
    ...rest,
    redirects: [
      { from: "/moved", to: "https://example.org/b", status: 302 },
      ...untouched,
      { from: "/added", to: "/prices", status: 301 },
    ],
  });
});
