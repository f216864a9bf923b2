import { applyEdits, findNodeAtLocation, modify, parseTree } from "jsonc-parser";
import { isObject, parseObject, valueAt } from "../../documents/json.ts";

/**
 * Gives a JSON text with one text set, or taken out if it is undefined, and every other line as it
 * was. A new key takes the place that it has in `model`, and a group that is left empty goes too.
 */
export function setJsonText(
  json: string,
  path: string[],
  text: string | undefined,
  model: unknown,
): string {
  const value = parseObject(json);
  if (valueAt(value, path) === text) return json;
  // The parser takes a byte order mark for a mistake.
  if (json.startsWith("\uFEFF")) return `\uFEFF${setJsonText(json.slice(1), path, text, model)}`;
  const root = parseTree(json);
  const node = root && findNodeAtLocation(root, path);
  if (node && text !== undefined)
    return applyEdits(json, [{ ...node, content: JSON.stringify(text) }]);

  const parent = path.slice(0, -1);
  if (text === undefined && parent.length > 0 && node?.parent?.parent?.children?.length === 1)
    return setJsonText(json, parent, undefined, model);

  const depth = path.findIndex((_, at) => !isObject(valueAt(value, path.slice(0, at + 1))));
  const order = Object.keys(valueAt(model, path.slice(0, depth)) ?? {});
  const earlier =
    order.includes(path[depth] ?? "") && order.slice(0, order.indexOf(path[depth] ?? ""));
  const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? "  ";
  const edits = modify(json, path, text, {
    formattingOptions: { insertSpaces: !indent.includes("\t"), tabSize: indent.length },
    getInsertionIndex: (keys) =>
      earlier ? keys.findLastIndex((key) => earlier.includes(key)) + 1 : keys.length,
  });
  return applyEdits(json, edits);
}
