import type { ReactNode } from "react";
import type { Mistake, Path } from "#domain/problems.ts";
import { describeColourProblem } from "../text/colours.ts";
import { pathLabel } from "../text/labels.ts";

function describeAdvice(advice: Mistake & { path?: Path }): string {
  const { code, message, found, expected, path = [] } = advice;
  const colour = describeColourProblem(advice);
  if (colour) return `${pathLabel(path)}: ${colour}`;
  const sentences: Record<string, string> = {
    new_service: `Visitors who allowed ${expected} cookies did so without hearing of ${found}. To ask them again, raise the Policy revision on the Consent screen before you save this.`,
    open_container:
      "Google Tag Manager loads for visitors who allow only analytics. If its container holds an advertising pixel, give that pixel a consent check there, or set “Needs consent to” to Advertising.",
  };
  return sentences[code] ?? message;
}

export function AdviceList({ advice = [] }: { advice: Mistake[] | undefined }): ReactNode {
  return advice.map((one) => (
    <p key={one.message} className="notice warning">
      {describeAdvice(one)}
    </p>
  ));
}
