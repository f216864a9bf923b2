import { listAt, textAt } from "../../documents/json.ts";
import { readYaml } from "../yaml/edit.ts";

/** Where a section stands once a colleague's changes are merged in. Undefined if it is gone. */
export function followSection(before: string, after: string, index: number): number | undefined {
  const [old = [], now = []] = [before, after].map((text) => listAt(readYaml(text), ["sections"]));
  const [oldTexts = [], texts = []] = [old, now].map((list) =>
    list.map((section) => JSON.stringify(section)),
  );
  const text = oldTexts[index] ?? "";
  if (texts[index] === text) return index;
  if (texts.includes(text)) return texts.indexOf(text);
  // The colleague changed it too, so it is among the changed ones of its type.
  const type = textAt(old[index], ["type"]);
  const changed = texts.flatMap((one, at) =>
    oldTexts.includes(one) || textAt(now[at], ["type"]) !== type ? [] : at,
  );
  if (changed.includes(index)) return index;
  return changed.length === 1 ? changed[0] : undefined;
}
