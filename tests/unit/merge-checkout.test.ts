import { expect, test } from "vitest";
import { noteEdits, toKey } from "#domain/releases/ledger.ts";
import { mergeCheckout } from "#domain/releases/merge-checkout.ts";

/** One file, which starts as `first` in git and on the site. */
function startFile(file, first) {
  const texts = new Map();
  const keep = (text) => texts.set(toKey(text), text) && text;
  let [live, edits] = [keep(first), {}];
  return {
    edit(text) {
      edits = noteEdits(edits, { sources: { [file]: toKey(live) } }, new Map([[file, text]]));
      live = keep(text);
    },
    /** Publishes a checkout that holds `text`, and gives what goes live. */
    async publish(text) {
      const checkout = new Map([[file, keep(text)]]);
      const merged = await mergeCheckout(
        checkout,
        edits,
        async (key) => texts.get(key) ?? null,
        () => undefined,
      );
      if (merged.conflicts.length > 0) return "conflict";
      edits = merged.edits;
      return (live = keep(merged.texts.has(file) ? merged.texts.get(file) : text));
    },
  };
}

/** Each letter is a line, and none touches the next. */
const lines = (letters) => [...letters].join("\n-\n");

test.for([
  ["the pulled text", ["Abc", "AbC"], "Abc", ["Abc", "ABc"]],
  ["an earlier pulled text", ["Abc", "Xbc", "XbC"], "Abc", ["Xbc", "XBc"]],
  ["a text that it went on from", ["Abc", "AbC"], "Abc", ["ABc"]],
  ["a text that the console had gone back to", ["Abc", "abc", "abC"], "abc", ["aBc"]],
])("a commit that goes back to %s goes live", async ([, edited, reverted, published]) => {
  const file = startFile("content/pages/a.yaml", lines("abc"));
  for (const text of edited) file.edit(lines(text));
  for (const text of published) await file.publish(lines(text));
  expect(await file.publish(lines(reverted))).toBe(lines(reverted.replace("c", "C")));
});

const picture = (hash, more) => JSON.stringify({ key: `key-${hash}`, hash, sizes: [], ...more });

test("an upload keeps its alternative text once a checkout has pulled and published it", async () => {
  const file = startFile("content/media/a.png", null);
  file.edit(picture("one", { key: "upload", alt: "A desk" }));
  await file.publish(picture("one"));
  expect(JSON.parse(await file.publish(picture("one")))).toMatchObject({
    key: "key-one",
    alt: "A desk",
  });
});

test("a commit replaces a picture that the console has described, but not one that it has replaced", async () => {
  const file = startFile("content/media/a.png", picture("one"));
  file.edit(picture("one", { alt: "A desk" }));
  expect(await file.publish(picture("two"))).toBe(picture("two", { alt: "A desk" }));
  file.edit(picture("three"));
  expect(await file.publish(picture("four"))).toBe("conflict");
});
