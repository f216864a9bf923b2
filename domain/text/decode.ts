/** Reads text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, any line ending. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, "\n").normalize();
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0)
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0)
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some Node versions read Windows-1252 as Latin-1 unless it is streamed.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
