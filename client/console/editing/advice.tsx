import type { ReactNode } from "react";
import type { Mistake } from "#domain/problems.ts";

function describeAdvice({ code, message, found, expected }: Mistake): string {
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
