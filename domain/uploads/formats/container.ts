/** A picture's file, taken apart without decoding its pixels. Reading a damaged one throws. */
export interface Container {
  exif: Uint8Array | undefined;
  isAnimated: boolean;
  /** Writes only the parts that are needed to show the picture, and the given Exif block. */
  write: (exif?: Uint8Array) => Uint8Array;
}

export const viewBytes = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const readAscii = (bytes: Uint8Array, start: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(start, start + length));

export const writeAscii = (text: string): Uint8Array => new TextEncoder().encode(text);

export function writeUint32(value: number, isLittleEndian = false): Uint8Array {
  const bytes = new Uint8Array(4);
  viewBytes(bytes).setUint32(0, value, isLittleEndian);
  return bytes;
}

/** Unlike `subarray`, it throws when the file ends too early. */
export function take(bytes: Uint8Array, start: number, length: number): Uint8Array {
  if (start + length > bytes.length) throw new RangeError("The file ends too early.");
  return bytes.subarray(start, start + length);
}
