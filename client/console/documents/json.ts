import { parseOrKeep } from "#domain/operator/difference.ts";
import type { Path } from "#domain/problems.ts";

/** Forms edit the stored JSON itself, so placeholders and fields that they do not know pass through. */
type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseObject(text: string): JsonObject | undefined {
  const value = parseOrKeep(text);
  return isObject(value) ? value : undefined;
}

export function valueAt(json: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    json,
  );
}

export function listAt(json: unknown, path: Path): unknown[] {
  const value = valueAt(json, path);
  return Array.isArray(value) ? value : [];
}

export function textAt(json: unknown, path: Path): string {
  const value = valueAt(json, path) ?? "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** A copy with one value replaced. Undefined takes the field or the list's entry out. */
export function withValue(json: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(json, [key]), rest, value);
  if (typeof key === "number")
    return listAt(json, []).toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  const copy = { ...(isObject(json) ? json : {}), [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}
