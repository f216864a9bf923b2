import { isMap, isSeq, visit, type YAMLMap } from "yaml";
import type { Path } from "#domain/problems.ts";
import { unmaskPlaceholders } from "#domain/text/placeholders.ts";
import { isObject, listAt, valueAt, withValue } from "../../documents/json.ts";
import { arrangeList, type Entry } from "./lists.ts";
import { addPair, removePair } from "./maps.ts";
import { findOrigins, fingerprint } from "./origins.ts";
import { findEnd, findStart, parseSource, splice, type Source } from "./source.ts";
import { replaceValue } from "./values.ts";
import { hasEntries, writeFlow } from "./write.ts";

/** With its placeholders as they are written. Undefined when the text is not YAML. */
export const readYaml = (text: string): unknown => parseSource(text).value;

/**
 * Gives the text with one value replaced, or taken out if it is undefined, and all else as it was.
 * Only what differs within the value is rewritten. A list's entries are recognised by their
 * values, so those that move or are copied keep their spelling and their comments.
 */
export function setYaml(text: string, path: Path, value: unknown): string {
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const isWindows = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const source = parseSource(text.slice(mark.length).replaceAll(isWindows ? "\r\n" : "\n", "\n"));
  if (source.value === undefined) throw new Error("The text is not YAML, so it cannot be edited.");
  const wanted: unknown = JSON.parse(JSON.stringify(withValue(source.value, path, value) ?? null));
  return mark + update(source, [], wanted).text.replaceAll("\n", isWindows ? "\r\n" : "\n");
}

function update(source: Source, path: Path, value: unknown): Source {
  const before = valueAt(source.value, path);
  if (fingerprint(before) === fingerprint(value)) return source;
  const node = source.document.getIn(path, true);
  if (hasEntries(before) && hasEntries(value)) {
    if (isMap(node) && isObject(value)) return updateMap(source, path, value);
    if (isSeq(node) && Array.isArray(value)) return updateList(source, path, value);
  }
  return commit(source, path, value, (from) => replaceValue(from, path, value));
}

function updateMap(start: Source, path: Path, fields: Record<string, unknown>): Source {
  let source = start;
  const editMap = (key: string, edit: (text: string, map: YAMLMap) => string): Source =>
    commit(source, [...path, key], fields[key], ({ text, document }) => {
      const map = document.getIn(path, true);
      return isMap(map) ? [edit(text, map)] : [];
    });
  const [had, keys] = [Object.keys(valueAt(source.value, path) ?? {}), Object.keys(fields)];
  for (const [at, key] of keys.entries()) {
    source = had.includes(key)
      ? update(source, [...path, key], fields[key])
      : editMap(key, (text, map) => addPair(text, map, [key, fields[key]], keys[at - 1]));
  }
  for (const key of had.filter((one) => !keys.includes(one)))
    source = editMap(key, (text, map) => removePair(text, map, key));
  return source;
}

function updateList(start: Source, path: Path, values: unknown[]): Source {
  const before = listAt(start.value, path);
  const entries = findOrigins(before, values).map((origin, at): Entry => {
    const value = values[at];
    // A new entry that equals an old one is a copy of it.
    const index = origin ?? before.findIndex((one) => fingerprint(one) === fingerprint(value));
    return index < 0 ? { value } : index;
  });
  let source = start;
  if (entries.length !== before.length || entries.some((entry, at) => entry !== at)) {
    const arranged = entries.map((one) => (typeof one === "number" ? before[one] : one.value));
    source = commit(source, path, arranged, ({ text, document }) => {
      const list = document.getIn(path, true);
      return isSeq(list) ? [arrangeList(text, list, entries)] : [];
    });
  }
  return values.reduce((from: Source, value, at) => update(from, [...path, at], value), source);
}

/** Takes the first proposed text that reads back as the document with this one value changed. */
function commit(
  source: Source,
  path: Path,
  value: unknown,
  propose: (source: Source) => Iterable<string>,
): Source {
  const wanted = withValue(source.value, path, value);
  function* listTexts(): Generator<string> {
    yield* propose(source);
    // An alias would spread the edit to other fields, so each gives way to a copy of its value.
    const expanded = expandAliases(source);
    yield* propose(expanded);
    // Spellings that cannot be edited in place are written anew, as narrowly as will do.
    for (let depth = path.length; depth >= 0; depth--)
      yield* replaceValue(expanded, path.slice(0, depth), valueAt(wanted, path.slice(0, depth)));
    yield `${JSON.stringify(wanted)}\n`;
  }
  for (const text of listTexts()) {
    const edited = parseSource(text);
    if (fingerprint(edited.value) === fingerprint(wanted)) return edited;
  }
  throw new Error("This text holds characters that cannot be stored.");
}

function expandAliases({ text, document }: Source): Source {
  const copies: [from: number, to: number, part: string][] = [];
  visit(document, {
    Alias(_, alias) {
      const value: unknown = JSON.parse(unmaskPlaceholders(JSON.stringify(alias.toJS(document))));
      copies.push([findStart(alias), findEnd(text, alias), writeFlow(value)]);
    },
  });
  return parseSource(copies.reduceRight((edited, copy) => splice(edited, ...copy), text));
}
