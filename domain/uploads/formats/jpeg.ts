import { concatBytes } from "@noble/hashes/utils.js";
import { readAscii, take, viewBytes, writeAscii, type Container } from "./container.ts";
import { EXIF_HEADER } from "./exif.ts";

const [START, END, SCAN, APP0, APP1, COMMENT] = [0xd8, 0xd9, 0xda, 0xe0, 0xe1, 0xfe];
/** The application segments that decide how colours are read. */
const NEEDED = /^(JFIF\0|ICC_PROFILE\0|Adobe)/;

/** What follows the picture's end is left out too: phones put videos and second pictures there. */
export function readJpeg(bytes: Uint8Array): Container {
  const view = viewBytes(bytes);
  const kept: Uint8Array[] = [];
  let exif: Uint8Array | undefined;
  let at = findMarker(bytes, 2);
  while (bytes[at + 1] !== END) {
    const marker = view.getUint8(at + 1);
    const segment = take(bytes, at, 2 + view.getUint16(at + 2));
    const name = readAscii(segment, 4, 12);
    const next = findMarker(bytes, at + segment.length);
    if (marker === APP1 && name.startsWith(EXIF_HEADER)) exif ??= segment.subarray(4);
    const isMetadata = marker >= APP0 && marker <= COMMENT && !NEEDED.test(name);
    if (!isMetadata) kept.push(marker === SCAN ? bytes.subarray(at, next) : segment);
    at = next;
  }
  if (!kept.some((segment) => segment[1] === SCAN)) throw new Error("The JPEG has no pixels.");

  function write(block?: Uint8Array): Uint8Array {
    // JFIF's segment must stay the first.
    const place = kept[0]?.[1] === APP0 ? 1 : 0;
    const segments = block ? kept.toSpliced(place, 0, writeExifSegment(block)) : kept;
    return concatBytes(Uint8Array.of(0xff, START), ...segments, Uint8Array.of(0xff, END));
  }
  return { exif, isAnimated: false, write };
}

/** Skips pixel data, in which 0xff is followed by a zero, by padding or by a restart marker. */
function findMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next < 0xd0 || next > 0xd7)) return at;
  }
  throw new RangeError("The JPEG has no end.");
}

function writeExifSegment(block: Uint8Array): Uint8Array {
  const length = 2 + EXIF_HEADER.length + block.length;
  const head = Uint8Array.of(0xff, APP1, length >> 8, length & 255);
  return concatBytes(head, writeAscii(EXIF_HEADER), block);
}
