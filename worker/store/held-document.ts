import type { ParsedDocument } from "#domain/text/json.ts";
import { logProblem } from "../log.ts";
import type { Reading } from "./kv-read.ts";
import { formatProblem } from "#domain/problems.ts";

/** `partial`: some entries were left out. `default`: no good value was ever read. */
export type DocumentState = "ok" | "partial" | "last-good" | "default";

const LOGGED_PROBLEMS = 5;

/** One KV document as an isolate knows it. Its value changes only for another good one. */
export class HeldDocument<Value> {
  readonly key: string;
  value: Value | undefined;
  /** What `value` was parsed from. */
  text: string | undefined;
  state: DocumentState = "default";
  #parse: (text: string) => ParsedDocument<Value>;
  #seen: { text: string; parsed: ParsedDocument<Value> } | undefined;
  #logged = "";

  constructor(key: string, parse: (text: string) => ParsedDocument<Value>) {
    this.key = key;
    this.#parse = parse;
  }

  /** Takes in a fresh reading. An unchanged text is not parsed again, nor is its problem logged again. */
  update(reading: Reading): void {
    if (reading.text !== undefined && reading.text !== this.#seen?.text) {
      this.#seen = { text: reading.text, parsed: this.#parse(reading.text) };
    }
    const seen = reading.text === undefined ? undefined : this.#seen;
    const problems =
      "cause" in reading ? [reading.cause] : (seen?.parsed.problems.map(formatProblem) ?? []);
    if (seen?.parsed.value === undefined) {
      this.state = this.value === undefined ? "default" : "last-good";
    } else {
      [this.value, this.text] = [seen.parsed.value, seen.text];
      this.state = problems.length > 0 ? "partial" : "ok";
    }

    const cause = problems.slice(0, LOGGED_PROBLEMS).join("; ");
    if (cause && cause !== this.#logged)
      logProblem("document-problem", { key: this.key, cause, problems: problems.length });
    this.#logged = cause;
  }

  /** Falls back on the copy that KV keeps for new isolates. */
  restore(text: string | undefined): void {
    if (this.value !== undefined || text === undefined) return;
    this.value = this.#parse(text).value;
    if (this.value !== undefined) [this.text, this.state] = [text, "last-good"];
  }

  /** For when the same text would now parse differently. */
  reparse(): void {
    this.#seen = undefined;
    if (this.text !== undefined) this.value = this.#parse(this.text).value ?? this.value;
  }
}
