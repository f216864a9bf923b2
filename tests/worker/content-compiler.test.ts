import { expect, test } from "vitest";
import { compileDocuments, prose } from "../support/documents.ts";

test("the compiler turns documents into a release in the Worker's runtime", async () => {
  const { release, entries } = (await compileDocuments()).value;
  const home = JSON.parse(await entries.byKey.get(release.pages["/"].keys.en).produce());
  expect(home.sections[0].text.html).toBe("<p>Welcome to <strong>Loft</strong>.</p>");

  const file = "content/pages/new.yaml";
  expect((await compileDocuments({ [file]: prose("[Gone](/gone)") })).problems).toMatchObject([
    { file, path: ["sections", 0, "text"], code: "broken_link" },
  ]);
});
