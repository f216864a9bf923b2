import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** With more to choose from, a short Western file is often taken for another code page. */
const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"];

/** Reads text as editors and spreadsheets save it, with any byte order mark and line ending. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  // The detector's name for utf-16le is utf-16-le.
  const text = legacyHookDecode(bytes, encoding?.replace("16-", "16"));
  return text.replace(/\r\n?/g, "\n").normalize();
}
