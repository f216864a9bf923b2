import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import {
  parseZonedTime,
  RepeatedTimeError,
  storedTime,
  wallClock,
} from "#domain/operator/zoned-time.ts";
import { messageOf } from "../answers.ts";
import { remember } from "../preferences.ts";
import { timeZone } from "../session.ts";
import { useSignal } from "../signal.ts";
import type { Option } from "../wording.ts";
import { Input, Select, type Labelled } from "./inputs.tsx";

const ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone").filter((zone) => zone !== "UTC")].map(
  // The city comes first, so that typing "Berl" finds it.
  (zone): Option => [zone, zone.replace(/^(.*)\/(.*)$/, "$2 ($1)").replaceAll("_", " ")],
);
ZONES.sort(([, first], [, second]) => first.localeCompare(second, "en"));

export function ZonePicker(): ReactNode {
  return (
    <Select
      label="Time zone"
      value={useSignal(timeZone)}
      options={ZONES}
      onChange={(zone) => {
        remember("zone", zone);
        timeZone.set(zone);
      }}
    />
  );
}

const DAY_FORMAT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** 2026-11-27 as 27 Nov 2026. */
export const dayInWords = (day: string): string => DAY_FORMAT.format(Date.parse(day));

export function clockInWords(time: number, zone: string): string {
  const [day = "", clock] = wallClock(time, zone).split(" ");
  return `${dayInWords(day)}, ${clock}`;
}

/** A time in the operator's zone, beside UTC. */
export function Moment({ time }: { time: number }): ReactNode {
  const zone = useSignal(timeZone);
  return (
    <time className="moment" dateTime={new Date(time).toISOString()}>
      <span>
        {clockInWords(time, zone)} {zone.split("/").at(-1)?.replaceAll("_", " ")}
      </span>{" "}
      {zone !== "UTC" && <small>{clockInWords(time, "UTC")} UTC</small>}
    </time>
  );
}

interface TimeInputProps extends Labelled {
  time: number | undefined;
  onChange: (time: number | undefined) => void;
}

function reading(text: string, zone: string): { time?: number; error?: unknown } {
  try {
    return text ? { time: parseZonedTime(text, zone) } : {};
  } catch (error) {
    return { error };
  }
}

/** When the zone changes, a time typed here keeps its figures, and one that was stored keeps its moment. */
export function TimeInput({ time, onChange, hint, ...field }: TimeInputProps): ReactNode {
  const zone = useSignal(timeZone);
  const [typed, setTyped] = useState<string>();
  const { error } = reading(typed ?? "", zone);
  function take(text: string, inZone: string): void {
    const result = reading(text, inZone);
    if (!result.error) onChange(result.time);
  }
  const retake = useEffectEvent((inZone: string) => typed && take(typed, inZone));
  useEffect(() => void retake(zone), [zone]);

  const repeated = error instanceof RepeatedTimeError ? error : undefined;
  const choices = repeated?.moments.map((moment, at) => (
    <button
      key={moment}
      type="button"
      className="link"
      onClick={() => {
        setTyped(undefined);
        onChange(moment);
      }}
    >
      Use the {at === 0 ? "first" : "second"} (UTC{storedTime(moment, zone).slice(-6)})
    </button>
  ));
  const utc = time === undefined || error ? hint : `${clockInWords(time, "UTC")} UTC`;
  return (
    <Input
      {...field}
      type="datetime-local"
      max="9999-12-30T23:59"
      value={typed ?? (time === undefined ? "" : wallClock(time, zone).replace(" ", "T"))}
      refusal={repeated?.fact ?? (error ? messageOf(error) : undefined)}
      hint={choices ? <div className="actions">{choices}</div> : utc}
      onChange={(text) => {
        setTyped(text);
        take(text, zone);
      }}
    />
  );
}
