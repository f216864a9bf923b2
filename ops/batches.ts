/** Splits `items` into runs whose JSON stays within `maxBytes`. A larger item goes alone. */
export function* splitIntoBatches<Item>(
  items: readonly Item[],
  maxBytes: number,
): Generator<Item[]> {
  let [batch, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item));
    if (batch.length > 0 && bytes + size > maxBytes) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
