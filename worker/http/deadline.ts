/** Fails when `work` has not settled in time. Neither KV nor D1 takes an abort signal. */
export function withDeadline<Value>(work: Promise<Value>, ms: number): Promise<Value> {
  const deadline = Promise.withResolvers<never>();
  const timer = setTimeout(() => deadline.reject(new Error(`no answer within ${ms} ms`)), ms);
  return Promise.race([work, deadline.promise]).finally(() => clearTimeout(timer));
}
