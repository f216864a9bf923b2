import build from "#client-build";
import { createWorker } from "./app.ts";
import { warmUp } from "./warm-up.tsx";

export { Counter } from "./counters/counter.ts";

warmUp();

export default createWorker({ build, clock: () => Date.now() });
