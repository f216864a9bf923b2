/** Two rounds of FNV-1a. It tells versions of a text apart, and is not cryptographic. */
export function shortHash(text: string): string {
  let [first, second] = [0x81_1c_9d_c5, text.length];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01_00_01_93);
    second = Math.imul(second ^ first, 0x01_00_01_93);
  }
  return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
