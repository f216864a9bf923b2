import type { ReactNode } from "react";
import { GOOGLE_TAG_ORIGIN } from "#domain/config/integrations.ts";
import { Card } from "../../components/layout.tsx";
import { ChoiceField, TextField, WordsField } from "../../forms/fields.tsx";
import { Fields, Optional } from "../../forms/groups.tsx";
import { toOptions } from "../../text/labels.ts";
import { HostFields } from "./fields.tsx";

const MEASURING = toOptions(["analytics", "advertising"]);
const EITHER = [["", "Analytics or advertising"] as const, ...MEASURING];

export function GoogleTags(): ReactNode {
  return (
    <Card
      title="Google's tags and the visit pixel"
      lead="They follow a visitor's consent, as the tags above do."
    >
      <Optional at="tagManager" label="Google Tag Manager">
        <TextField at="id" label="Container ID" placeholder="GTM-XXXXXXX" />
        <ChoiceField
          at="category"
          label="Needs consent to"
          hint="Choose Advertising if the container has ad pixels without a consent check."
          options={EITHER}
        />
      </Optional>
      <Optional at="analyticsTag" label="Google Analytics">
        <TextField at="id" label="Measurement ID" placeholder="G-XXXXXXXXXX" />
        <ChoiceField
          at="category"
          label="Needs consent to"
          hint="An ID of Google Ads, such as AW-123, waits for advertising by default."
          options={EITHER}
        />
        <TextField at="cookieDomain" label="Cookie domain" hint="Optional." />
      </Optional>
      <Optional at="pixel" label="Tracking pixel">
        <TextField at="url" label="Pixel address" isWide />
        <ChoiceField
          at="category"
          label="Needs consent to"
          hint="It carries the site's visitor number, so it always needs analytics."
          fallback="analytics"
          options={[
            ["analytics", "Analytics"],
            ["advertising", "Advertising and analytics"],
          ]}
        />
      </Optional>
      <details>
        <summary>Hosts</summary>
        <Fields>
          <TextField at="tagOrigin" label="Tags load from" placeholder={GOOGLE_TAG_ORIGIN} isWide />
          <WordsField at="linkerDomains" label="Sister hosts that carry a visit over" isWide />
          <HostFields at="allowedHosts" />
        </Fields>
      </details>
    </Card>
  );
}
