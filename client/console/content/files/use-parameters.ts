import { useSearchParams } from "wouter";

/** A screen's state in its address, so that Back and a reload keep it. An empty value is left out. */
export function useParameters(): [URLSearchParams, (changes: Record<string, string>) => void] {
  const [parameters, setParameters] = useSearchParams();
  function change(changes: Record<string, string>): void {
    const entries = Object.entries({
      ...Object.fromEntries(new URLSearchParams(location.search)),
      ...changes,
    });
    setParameters(
      entries.filter(([, value]) => value),
      { replace: true },
    );
  }
  return [parameters, change];
}
