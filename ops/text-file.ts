import { readFileSync } from "node:fs";
import { decodeText } from "#domain/text/decode.ts";

export function readTextFile(path: string): string {
  return decodeText(readFileSync(path));
}
