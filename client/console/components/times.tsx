import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { errorMessage } from "#domain/errors.ts";
import {
  parseZonedTime,
  RepeatedTimeError,
  formatStoredTime,
  formatWallClock,
} from "#domain/operator/zoned-time.ts";
import { formatTime, formatZonedTime } from "../text/format.ts";
import { Button } from "./button.tsx";
import { Input, type Labelled } from "./inputs.tsx";
import { useTimeZone } from "./time-zone.tsx";

/** A time in the operator's zone, beside UTC. */
export function Time({ time }: { time: number }): ReactNode {
  const zone = useTimeZone();
  return (
    <time className="two-lines" dateTime={new Date(time).toISOString()}>
      {formatZonedTime(time, zone)} {zone !== "UTC" && <small>{formatTime(time, "UTC")} UTC</small>}
    </time>
  );
}

interface TimeInputProps extends Labelled {
  time: number | undefined;
  onChange: (time: number | undefined) => void;
  /** Outside a form, nothing else keeps the last valid time from being used. */
  onInvalid?: () => void;
}

function tryParse(text: string, zone: string): { time?: number; error?: unknown } {
  try {
    return text ? { time: parseZonedTime(text, zone) } : {};
  } catch (error) {
    return { error };
  }
}

/** When the zone changes, a typed time keeps its digits, and a stored time keeps its instant. */
export function TimeInput({
  time,
  onChange,
  onInvalid,
  hint,
  ...field
}: TimeInputProps): ReactNode {
  const zone = useTimeZone();
  const [typed, setTyped] = useState<string>();
  const { error } = tryParse(typed ?? "", zone);
  function report(text: string): void {
    const result = tryParse(text, zone);
    if (result.error) onInvalid?.();
    else onChange(result.time);
  }
  const reportAgain = useEffectEvent(() => typed && report(typed));
  useEffect(() => void reportAgain(), [zone]);

  function choose(instant: number): void {
    setTyped(undefined);
    onChange(instant);
  }
  const repeated = error instanceof RepeatedTimeError ? error : undefined;
  const choices = repeated?.moments.map((instant, at) => (
    <Button key={instant} link onClick={() => choose(instant)}>
      Use the {at === 0 ? "first" : "second"} (UTC{formatStoredTime(instant, zone).slice(-6)})
    </Button>
  ));
  const utc = time === undefined || error ? hint : `${formatTime(time, "UTC")} UTC`;
  return (
    <Input
      {...field}
      type="datetime-local"
      max="9999-12-30T23:59"
      value={typed ?? (time === undefined ? "" : formatWallClock(time, zone).replace(" ", "T"))}
      validity={repeated?.fact ?? (error ? errorMessage(error) : undefined)}
      hint={choices ? <div className="actions">{choices}</div> : utc}
      onChange={(text) => {
        setTyped(text);
        report(text);
      }}
    />
  );
}
