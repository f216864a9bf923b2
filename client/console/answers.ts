import { useEffect, useEffectEvent, useState } from "react";
import { errorMessage } from "#domain/errors.ts";
import { OperatorError } from "#domain/operator/client.ts";

export function messageOf(error: unknown): string {
  const problems = error instanceof OperatorError ? error.problems : [];
  return [error instanceof Error ? error.message : errorMessage(error), ...problems].join(" ");
}

export interface Answer<Value> {
  /** The last answer stays while the next is on its way. */
  value: Value | undefined;
  error: string | undefined;
  isLoading: boolean;
  retry: () => void;
}

/** Asks again whenever `question` changes, and ignores an answer that a later question overtook. */
export function useAnswer<Value>(question: string, ask: () => Promise<Value>): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<{ key: string; value?: Value | undefined; error?: string }>();
  const key = `${attempt} ${question}`;
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isCurrent = true;
    askNow().then(
      (value) => isCurrent && setState({ key, value }),
      (error) =>
        isCurrent && setState((last) => ({ key, value: last?.value, error: messageOf(error) })),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return {
    value: state?.value,
    error: state?.key === key ? state.error : undefined,
    isLoading: state?.key !== key,
    retry: () => setAttempt((count) => count + 1),
  };
}

export interface Action {
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error: string | undefined;
}

/** Work that a button starts. A second press while it runs does nothing. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  function run(work: () => Promise<unknown>): void {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    work()
      .catch((failure) => setError(messageOf(failure)))
      .finally(() => setBusy(false));
  }
  return { run, isBusy, error };
}
