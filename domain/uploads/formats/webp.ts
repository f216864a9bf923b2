import { concatBytes } from "@noble/hashes/utils.js";
import { readAscii, take, viewBytes, writeAscii, writeUint32 } from "./container.ts";
import type { Container } from "./container.ts";

const HEADER_BYTES = 12;
/** The chunks for pixels, colour and animation. */
const NEEDED = /^(VP8[ LX]|ALPH|ICCP|ANIM|ANMF)$/;
const [HAS_XMP, HAS_EXIF] = [4, 8];

interface Chunk {
  type: string;
  data: Uint8Array;
}

export function readWebp(bytes: Uint8Array): Container {
  const view = viewBytes(bytes);
  const chunks: Chunk[] = [];
  for (let at = HEADER_BYTES; at < 8 + view.getUint32(4, true);) {
    const data = take(bytes, at + 8, view.getUint32(at + 4, true));
    chunks.push({ type: readAscii(bytes, at, 4), data });
    at += 8 + data.length + (data.length % 2);
  }
  const find = (name: string): Uint8Array | undefined =>
    chunks.find(({ type }) => type === name)?.data;
  if (!["VP8 ", "VP8L", "ANMF"].some(find)) throw new Error("The WebP has no pixels.");

  function write(exif?: Uint8Array): Uint8Array {
    const kept = chunks.filter(({ type }) => NEEDED.test(type));
    if (exif) kept.push({ type: "EXIF", data: exif });
    // The first byte of VP8X announces which optional chunks follow.
    const announce = ([flags = 0, ...rest]: Uint8Array): Uint8Array =>
      Uint8Array.of((flags & ~(HAS_XMP | HAS_EXIF)) | (exif ? HAS_EXIF : 0), ...rest);
    const parts = kept.map(({ type, data }) =>
      writeChunk({ type, data: type === "VP8X" ? announce(data) : data }),
    );
    return writeChunk({ type: "RIFF", data: concatBytes(writeAscii("WEBP"), ...parts) });
  }
  return { exif: find("VP8X") && find("EXIF"), isAnimated: Boolean(find("ANMF")), write };
}

function writeChunk({ type, data }: Chunk): Uint8Array {
  const padding = new Uint8Array(data.length % 2);
  return concatBytes(writeAscii(type), writeUint32(data.length, true), data, padding);
}
