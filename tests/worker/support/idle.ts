// Each test makes its own Worker, with its own clock and memory, so the pool's is never asked.
export default {};
export { Counter } from "#worker/counters/counter.ts";
