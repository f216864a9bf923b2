/** Changes each string of parsed JSON, given its field's name. What has no change is shared, not copied. */
export function mapTexts<Value>(
  value: Value,
  change: (text: string, field: string) => string,
): Value {
  function visit(node: unknown, field: string): unknown {
    if (typeof node === "string") return change(node, field);
    if (typeof node !== "object" || node === null) return node;
    let copy: object | undefined;
    for (const [key, item] of Object.entries(node)) {
      const changed = visit(item, key);
      if (changed !== item)
        Reflect.set((copy ??= Array.isArray(node) ? [...node] : { ...node }), key, changed);
    }
    return copy ?? node;
  }
  return visit(value, "") as Value;
}
