import { createContext, use, useMemo, useState, type ReactNode } from "react";
import { parseZone } from "#domain/operator/zoned-time.ts";
import { readPreference, savePreference } from "../browser/preferences.ts";
import { sortOptions } from "../text/labels.ts";
import { Select } from "./inputs.tsx";

// The city comes first, so that typing "Berl" finds it.
const ZONES = sortOptions(
  [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])].map((zone) => [
    zone,
    zone.replace(/^(.*)\/(.*)$/, "$2 ($1)").replaceAll("_", " "),
  ]),
);

function findInitialZone(): string {
  try {
    return parseZone(readPreference("zone") || Intl.DateTimeFormat().resolvedOptions().timeZone);
  } catch {
    return "UTC";
  }
}

type ZoneState = [zone: string, setZone: (zone: string) => void];

const ZoneContext = createContext<ZoneState>(["UTC", () => undefined]);

export function TimeZoneProvider({ children }: { children: ReactNode }): ReactNode {
  return <ZoneContext value={useState(findInitialZone)}>{children}</ZoneContext>;
}

/** Starts from a zone of its own, such as that of a written date. A zone that is picked holds outside too. */
export function OwnTimeZone(props: { initial: string; children: ReactNode }): ReactNode {
  const [, setOuter] = use(ZoneContext);
  const [zone, setZone] = useState(props.initial);
  const value = useMemo((): ZoneState => {
    function pick(picked: string): void {
      setZone(picked);
      setOuter(picked);
    }
    return [zone, pick];
  }, [zone, setOuter]);
  return <ZoneContext value={value}>{props.children}</ZoneContext>;
}

/** The zone in which every time is typed and shown. */
export const useTimeZone = (): string => use(ZoneContext)[0];

export function ZonePicker(): ReactNode {
  const [zone, setZone] = use(ZoneContext);
  function pick(picked: string): void {
    savePreference("zone", picked);
    setZone(picked);
  }
  return <Select label="Time zone" value={zone} options={ZONES} onChange={pick} />;
}
