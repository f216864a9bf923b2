/** Cuts a whole file down to the one range that is asked for. Several ranges, or a faulty one, get all of it. */
export async function cutToRange(whole: Response, range: string): Promise<Response> {
  const [, first = "", last = ""] = /^bytes=(\d*)-(\d*)$/i.exec(range.trim()) ?? [];
  if (!(first || last) || (first && last && Number(last) < Number(first))) return whole;
  const bytes = new Uint8Array(await whole.arrayBuffer());
  const { length } = bytes;
  const start = first ? Number(first) : Math.max(0, length - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, length) : length;
  const headers = new Headers(whole.headers);
  headers.delete("Content-Length");
  headers.set("Content-Range", `bytes ${start < length ? `${start}-${end - 1}` : "*"}/${length}`);
  return start < length
    ? new Response(bytes.subarray(start, end), { status: 206, headers })
    : new Response(null, { status: 416, headers });
}
