import { expect, test } from "vitest";
import { OperatorClient } from "#domain/operator/client.ts";
import { diffDocuments } from "#domain/operator/difference.ts";

const listChanges = (before, after) =>
  diffDocuments(JSON.stringify(before), JSON.stringify(after)).changes;

test("a difference names a list's entries by their ids, wherever they stand", () => {
  const before = { list: [{ id: "a", size: 1 }, { id: "b" }] };
  const after = { list: [{ id: "new" }, { size: 2, id: "a" }] };
  expect(listChanges(before, after)).toEqual([
    { path: "list[a].size", segments: ["list", { entry: "a" }, "size"], before: "1", after: "2" },
    { path: "list[b]", segments: ["list", { entry: "b" }], before: '{"id":"b"}' },
    { path: "list[new]", segments: ["list", { entry: "new" }], after: '{"id":"new"}' },
  ]);
});

test("the order of a list counts, and that of fields does not", () => {
  expect(listChanges({ a: 1, b: 2 }, { b: 2, a: 1 })).toEqual([]);
  expect(listChanges({ list: ["x", "y"] }, { list: ["y", "x"] })).toEqual([
    {
      path: "list (order)",
      segments: ["list"],
      reordered: true,
      before: '["x","y"]',
      after: '["y","x"]',
    },
  ]);
});

test("a long difference is counted whole and listed in part", () => {
  const rules = Array.from({ length: 1000 }, (_, at) => ({ from: `/${at}` }));
  const { changes, total } = diffDocuments('{"rules":[]}', JSON.stringify({ rules }));
  expect([changes.length, total]).toEqual([200, 1000]);
});

test("a text that is not JSON is compared whole", () => {
  expect(diffDocuments("{broken", "{}").changes).toEqual([
    { path: "(document)", segments: [], before: '"{broken"', after: "{}" },
  ]);
});

test.each([
  [302, ""],
  [200, "<!doctype html>"],
  [200, '{"cut off'],
  [502, '{"message":"Bad gateway"}'],
])("an answer of %i with %j is reported as not the API's", async (status, body) => {
  const client = new OperatorClient(async () => new Response(body, { status }));
  await expect(client.status()).rejects.toMatchObject({
    status,
    message: `The answer (${status}) is not the operator API's.`,
  });
});
