import { expect, test } from "vitest";
import { findMissingFields } from "./support/fields.ts";
import { readFixture } from "./support/fixture.ts";
import { siteForFile } from "./support/site.ts";

const site = siteForFile();

test.for(readFixture("offered/routes.json"))(
  "$method $path answers $answer.status as released",
  async ({ path, answer, fields = [], ...init }) => {
    const response = await site.fetch(path, init);
    expect({
      status: response.status,
      type: response.headers.get("Content-Type")?.split(";")[0],
      location: response.headers.get("Location") ?? undefined,
    }).toEqual(answer);
    const body = fields.length > 0 ? await response.json() : null;
    expect(findMissingFields(fields, body)).toEqual([]);
  },
);

test("the shared data that a page names keeps its fields", async () => {
  const page = await (await site.fetch("/page-data/index/page-data.json")).json();
  const shared = await site.fetch(`/page-data/sq/d/${page.staticQueryHashes[0]}.json`);
  expect(findMissingFields(readFixture("offered/shared-data.json"), await shared.json())).toEqual(
    [],
  );
});
