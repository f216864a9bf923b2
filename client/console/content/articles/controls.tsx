import { useState, type ReactNode } from "react";
import { formatStoredTime } from "#domain/operator/zoned-time.ts";
import { parseTimestamp, parseWrittenDate } from "#domain/text/dates.ts";
import { slugify } from "#domain/text/slug.ts";
import { useNow } from "../../api/status.ts";
import { Select } from "../../components/inputs.tsx";
import { useTimeZone, ZonePicker } from "../../components/time-zone.tsx";
import { TimeInput } from "../../components/times.tsx";
import { capitalise, type Option } from "../../text/labels.ts";
import { toText, type ControlProps } from "../fields/control.ts";
import type { Controls } from "../fields/controls.tsx";
import { useLibrary } from "../files/queries.ts";

/** As the compiler reads it: without a zone, a date is in UTC. */
function readDate(text: string): number | undefined {
  const written = parseWrittenDate(text);
  if ("problem" in written) return undefined;
  return parseTimestamp(`${written.day}T${written.time}${written.offset ?? "Z"}`);
}

function DateInput({ value, onChange, labelled }: ControlProps): ReactNode {
  const [zone, now, text] = [useTimeZone(), useNow(), toText(value)];
  const time = readDate(text);
  // The input keeps what was typed, so it starts anew for a date from elsewhere, such as the history.
  const [shown, setShown] = useState({ text, key: 0 });
  if (text !== shown.text) setShown({ text, key: shown.key + 1 });
  function take(instant: number | undefined): void {
    const stored = instant === undefined ? "" : formatStoredTime(instant, zone);
    setShown({ ...shown, text: stored });
    onChange(stored);
  }
  return (
    <div className="stack tight">
      <div className="article-pair">
        <TimeInput
          key={shown.key}
          {...labelled}
          time={time}
          onChange={take}
          onInvalid={() => take(undefined)}
        />
        <ZonePicker />
      </div>
      <p className="notice" role="status">
        {time !== undefined && time > now
          ? "Publish it whenever it is ready. Readers will not see it before this time."
          : null}
      </p>
    </div>
  );
}

function CategoryChoice({ value, onChange, labelled }: ControlProps): ReactNode {
  const categories = useLibrary().data?.categories ?? [];
  const options = categories.map((slug): Option => [slug, capitalise(slug.replaceAll("-", " "))]);
  return (
    <Select {...labelled} value={slugify(toText(value))} options={options} onChange={onChange} />
  );
}

export const ARTICLE_CONTROLS: Controls = { date: DateInput, category: CategoryChoice };
