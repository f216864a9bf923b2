import type { Pair } from "#domain/translations/pairing.ts";
import {
  compareTranslation,
  dotted,
  type Marks,
  type Versions,
} from "#domain/translations/marks.ts";
import type { Path } from "#domain/problems.ts";
import { listAt, valueAt } from "../../documents/json.ts";
import { readYaml, setYaml } from "../yaml/edit.ts";
import { describeField, type FieldDescription } from "./page-fields.ts";

/** A text to translate, or a place where a translation is built otherwise than the English page. */
export type Part = Pair &
  FieldDescription & {
    english: unknown;
    value: unknown;
    /** What the English said when this was translated, if it has changed since. */
    was: string | undefined;
    /** The field of the live translation that bears the mark. */
    markedField: string | undefined;
  };

/** A translation keeps the English page's old addresses out, or each would be claimed twice. */
export const startTranslation = (source: string): string =>
  readYaml(source) === undefined ? source : setYaml(source, ["redirectFrom"], undefined);

export const isText = ({ kind, control, english, value }: Part): boolean =>
  kind === "value" &&
  control !== undefined &&
  typeof english === "string" &&
  typeof (value ?? "") === "string";

/** In the English page's order. Without a `live` translation, this one began as a copy of the English. */
export function listParts(now: Versions, live: (Versions & Marks) | null): Part[] {
  const before = live ?? {
    source: now.source,
    translation: now.source,
    outdated: {},
    displaced: {},
  };
  const { pairs, outdated, formerFields } = compareTranslation(before, before, now);
  return pairs
    .filter(({ path }) => path[0] !== "redirectFrom" && path[0] !== "path")
    .map((pair): Part => {
      const { kind, path, sourcePath } = pair;
      const former = formerFields.get(dotted(path)) ?? "";
      return {
        ...pair,
        ...(kind === "extra"
          ? describeField(now.translation, path)
          : describeField(now.source, sourcePath)),
        english: kind === "extra" ? undefined : valueAt(now.source, sourcePath),
        value: kind === "missing" ? undefined : valueAt(now.translation, path),
        was: kind === "value" ? outdated[dotted(path)] : undefined,
        markedField: former in before.outdated ? former : undefined,
      };
    })
    .filter(
      (part) =>
        isText(part) ||
        part.kind !== "value" ||
        JSON.stringify(part.english) !== JSON.stringify(part.value),
    );
}

/** The edit that makes a part as the English has it. */
function followEnglish(part: Part, translation: unknown): [path: Path, value: unknown] {
  const { path, english } = part;
  if (part.kind === "order") return [path, part.order.map((at) => valueAt(part.value, [at]))];
  if (part.kind !== "missing") return [path, english];
  const list = path.slice(0, -1);
  return [list, listAt(translation, list).toSpliced(Number(path.at(-1)), 0, english)];
}

/** Takes over every part that `wanted` picks. Each edit moves the others, so they are listed anew. */
export function takeOver(
  text: string,
  list: (translation: unknown) => Part[],
  wanted: (part: Part) => boolean,
): string {
  let edited = text;
  for (let left = list(readYaml(text)).filter(wanted).length; left > 0; left--) {
    const translation = readYaml(edited);
    const part = list(translation).find(wanted);
    if (part) edited = setYaml(edited, ...followEnglish(part, translation));
  }
  return edited;
}
