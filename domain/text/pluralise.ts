/** "1 rule" or "3000 rules". `figure` writes the number. */
export function pluralise(
  count: number,
  noun: string,
  figure: (count: number) => string = String,
): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
