import { concatBytes } from "@noble/hashes/utils.js";
import { readAscii, take, viewBytes, type Container } from "./container.ts";

const [EXTENSION, FRAME, END, FRAME_CONTROL] = [0x21, 0x2c, 0x3b, 0xf9];
/** The application extensions for looping and colour. */
const NEEDED = /^(NETSCAPE2\.0|ICCRGBG1012)$/;

const measurePalette = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);

export function readGif(bytes: Uint8Array): Container {
  const view = viewBytes(bytes);
  let at = 13 + measurePalette(view.getUint8(10));
  const kept = [take(bytes, 0, at)];
  let frames = 0;
  while (view.getUint8(at) !== END) {
    const isFrame = bytes[at] === FRAME;
    if (!isFrame && bytes[at] !== EXTENSION) throw new Error("The GIF has an unknown block.");
    // After its header, a block is a chain of parts that each start with their length.
    let end = at + (isFrame ? 11 + measurePalette(view.getUint8(at + 9)) : 2);
    while (view.getUint8(end) > 0) end += 1 + view.getUint8(end);
    if (isFrame || bytes[at + 1] === FRAME_CONTROL || NEEDED.test(readAscii(bytes, at + 3, 11)))
      kept.push(bytes.subarray(at, end + 1));
    if (isFrame) frames++;
    at = end + 1;
  }
  if (frames === 0) throw new Error("The GIF has no pixels.");
  const write = (): Uint8Array => concatBytes(...kept, Uint8Array.of(END));
  return { exif: undefined, isAnimated: frames > 1, write };
}
