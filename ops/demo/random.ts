export type Weighted<Value> = readonly (readonly [value: Value, weight: number])[];

/** Draws the same numbers for the same seed, by the Lehmer generator. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e_37_79_b1) >>> 1 || 1;
  }

  /** From 0 up to 1. */
  next(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Value>(choices: Weighted<Value>): Value {
    let remaining = this.next() * choices.reduce((sum, [, weight]) => sum + weight, 0);
    const chosen = choices.find(([, weight]) => (remaining -= weight) < 0) ?? choices[0];
    if (!chosen) throw new Error("There is nothing to pick from.");
    return chosen[0];
  }

  /** Around `median`, with a long tail, as timings have. */
  skewed(median: number): number {
    return median * Math.exp(this.next() + this.next() + this.next() - 1.5);
  }
}

/** The first is the most frequent, the second half as frequent, and so on. */
export function byRank<Value>(values: readonly Value[]): Weighted<Value> {
  return values.map((value, at) => [value, 1 / (at + 1)]);
}
