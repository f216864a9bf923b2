import { isScalar, type YAMLMap } from "yaml";
import { findEnd, findLineEnd, findLineStart, findStart, indentTo, splice } from "./source.ts";
import { writeFlow, writePair } from "./write.ts";

export const findPair = (map: YAMLMap, key: unknown): number =>
  map.items.findIndex((pair) => isScalar(pair.key) && String(pair.key.value) === key);

/** Adds a field after the one named `previous`, or else as the first. The map has at least one. */
export function addPair(
  text: string,
  map: YAMLMap,
  [key, value]: [string, unknown],
  previous: string | undefined,
): string {
  const start = findStart(map.items[0]);
  const indent = indentTo(text, start);
  const separator = map.flow ? ", " : `\n${indent}`;
  const pair = map.flow ? `${writeFlow(key)}: ${writeFlow(value)}` : writePair(key, value, indent);
  const neighbour = map.items[findPair(map, previous)];
  if (!neighbour) return splice(text, start, start, pair + separator);
  const end = map.flow ? findEnd(text, neighbour) : findLineEnd(text, findEnd(text, neighbour));
  return splice(text, end, end, separator + pair);
}

/** The comments above the field stay. The map has another one. */
export function removePair(text: string, map: YAMLMap, key: string): string {
  const at = findPair(map, key);
  const [start, end] = [findStart(map.items[at]), findEnd(text, map.items[at])];
  if (map.flow) {
    if (at === 0) return splice(text, start, findStart(map.items[1]), "");
    return splice(text, findEnd(text, map.items[at - 1]), end, "");
  }
  const [lineStart, lineEnd] = [findLineStart(text, start), findLineEnd(text, end)];
  if (!text.slice(lineStart, start).trim()) return splice(text, lineStart, lineEnd + 1, "");
  // It shares its line with a list's dash, so what follows moves up beside that.
  return text.slice(0, start) + text.slice(lineEnd).trimStart();
}
