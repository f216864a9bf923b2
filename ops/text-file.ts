import { readFileSync } from "node:fs";
import { decodeFile, describeGuess, type Guess } from "#domain/text/decode.ts";

/** A file that is not UTF-8 is told of, by default on standard error. */
export function readTextFile(
  path: string,
  tell = (guess: Guess): void => console.error(`${path} is ${describeGuess(guess)}.`),
): string {
  const { text, guess } = decodeFile(readFileSync(path));
  if (guess) tell(guess);
  return text;
}
