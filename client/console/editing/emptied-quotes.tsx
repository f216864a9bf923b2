import type { ReactNode } from "react";
import type { SaveResult } from "#domain/operator/api.ts";
import { NO_VALUE } from "#domain/pricing/placeholders.ts";
import { formatCount } from "../text/format.ts";
import { describeProblem } from "../text/problems.ts";

/** From content/pages/plans.de.yaml to /plans (de). */
function nameFile(file: string): string {
  const [, path, language] =
    /^content(?:\/pages)?(\/.+?)(?:\.([\w-]+))?\.(?:ya?ml|md)$/.exec(file) ?? [];
  const isPage = /^content\/(pages|blog)\//.test(file);
  if (!path || !isPage) return file.replace(/^(content\/|config:)/, "");
  return (path.replace(/\/index$/, "") || "/") + (language ? ` (${language})` : "");
}

/** Names the content that quotes a plan, a size or a price which a change takes away. */
export function EmptiedQuotes({
  result: { emptiedQuotes = [] },
}: {
  result: SaveResult;
}): ReactNode {
  if (emptiedQuotes.length === 0) return null;
  return (
    <div className="notice warning stack tight">
      <p>
        <strong>The site quotes what this takes away.</strong> Visitors will see “{NO_VALUE}” in{" "}
        {formatCount(emptiedQuotes.length, "place")} until the texts are changed.
      </p>
      {Array.from(Map.groupBy(emptiedQuotes, describeProblem), ([sentence, places]) => (
        <p key={sentence}>
          {sentence} It stands on:{" "}
          {[...new Set(places.map(({ file }) => nameFile(file)))].join(", ")}.
        </p>
      ))}
    </div>
  );
}
