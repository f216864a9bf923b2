import { concatBytes } from "@noble/hashes/utils.js";
import { readAscii, take, viewBytes, writeAscii, writeUint32 } from "./container.ts";
import type { Container } from "./container.ts";

const SIGNATURE_BYTES = 8;
/** The chunks for pixels, colour and animation. */
const NEEDED = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|pHYs|acTL|fcTL|fdAT)$/;

export function readPng(bytes: Uint8Array): Container {
  const chunks: { type: string; whole: Uint8Array }[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== "IEND";) {
    const whole = take(bytes, at, 12 + viewBytes(bytes).getUint32(at));
    chunks.push({ type: readAscii(whole, 4, 4), whole });
    at += whole.length;
  }
  const find = (name: string): Uint8Array | undefined =>
    chunks.find(({ type }) => type === name)?.whole.subarray(8, -4);
  if (!find("IDAT")) throw new Error("The PNG has no pixels.");

  function write(exif?: Uint8Array): Uint8Array {
    const kept = chunks.filter(({ type }) => NEEDED.test(type)).map(({ whole }) => whole);
    if (exif) kept.splice(1, 0, writeChunk("eXIf", exif));
    return concatBytes(bytes.subarray(0, SIGNATURE_BYTES), ...kept);
  }
  return { exif: find("eXIf"), isAnimated: Boolean(find("acTL")), write };
}

function writeChunk(type: string, data: Uint8Array): Uint8Array {
  const body = concatBytes(writeAscii(type), data);
  let crc = ~0;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return concatBytes(writeUint32(data.length), body, writeUint32(~crc));
}
