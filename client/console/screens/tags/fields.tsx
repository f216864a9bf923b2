import type { ReactNode } from "react";
import { CATEGORIES } from "#domain/consent/settings.ts";
import { InputError } from "#domain/operator/input-error.ts";
import { PRESETS } from "#domain/tags/presets.ts";
import { isObject } from "../../documents/json.ts";
import {
  ChoiceField,
  NumberField,
  ParsedField,
  SwitchField,
  TextField,
  WordsField,
} from "../../forms/fields.tsx";
import { Fields, ListField } from "../../forms/groups.tsx";
import { LocalisedField } from "../../forms/localised.tsx";
import { toOptions } from "../../text/labels.ts";

const HOST_KINDS = {
  script: "Scripts",
  connect: "Connections",
  image: "Images",
  frame: "Frames",
  style: "Styles",
  font: "Fonts",
};
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?/g;

export function HostFields({ at }: { at: string }): ReactNode {
  return Object.entries(HOST_KINDS).map(([kind, label]) => (
    <WordsField key={kind} at={[at, kind]} label={`${label} also allowed from`} />
  ));
}

/** Reads them as they stand in a provider's code. The site decides how a script loads. */
function parseAttributes(text: string): Record<string, string> {
  if (text.replace(ATTRIBUTE, "").trim())
    throw new InputError('Write each as in the provider\'s code, such as data-site="ABC".');
  const pairs = Array.from(text.matchAll(ATTRIBUTE), ([, name = "", ...values]) => [
    name,
    values.find((value) => value !== undefined) ?? "",
  ]);
  return Object.fromEntries(pairs.filter(([name]) => name !== "async" && name !== "defer"));
}

function formatAttributes(value: unknown): string {
  return Object.entries(isObject(value) ? value : {})
    .map(([name, text]) => (String(text).includes('"') ? `${name}='${text}'` : `${name}="${text}"`))
    .join(" ");
}

export function OwnTagFields({ type }: { type: "script" | "pixel" }): ReactNode {
  return (
    <>
      <Fields>
        <TextField at="name" label="Name" hint="As the cookie table shows it." />
        <TextField at="provider" label="Company behind it" />
        <ChoiceField
          at="category"
          label="Needs consent to"
          hint="Whatever measures or targets ads is advertising."
          options={[["", "Choose…"], ...toOptions(CATEGORIES)]}
        />
        <LocalisedField
          at="purpose"
          label="What it is for"
          hint="One sentence, for visitors."
          isWide
        />
        {type === "pixel" ? (
          <TextField
            at="url"
            label="Pixel address"
            hint="Asked for on each page. {url}, {path} and {random} in it are filled in."
            isWide
          />
        ) : (
          <>
            <TextField
              at="url"
              label="Script address"
              hint="What stands after src= in the provider's code."
              placeholder="https://"
              isWide
            />
            <ParsedField
              at="attributes"
              label="Attributes"
              hint='Optional. Any id or data-… in the same code, such as data-site="ABC".'
              parse={parseAttributes}
              format={formatAttributes}
              isWide
            />
          </>
        )}
      </Fields>
      <ListField at="cookies" noun="cookie" blank={{}} isCompact>
        <TextField at="name" label="Cookie name" hint="It may end in *" />
        <NumberField at="days" label="Days it is kept" hint="Empty for the session." />
        <TextField at="domain" label="Provider's domain" hint="Only if it is set there." />
      </ListField>
      <details>
        <summary>Other hosts that it contacts</summary>
        <Fields>
          <HostFields at="hosts" />
        </Fields>
      </details>
    </>
  );
}

export function PresetFields({ type }: { type: keyof typeof PRESETS }): ReactNode {
  const cookies = PRESETS[type].cookies.map(({ name }) => name).join(", ");
  return (
    <>
      <p className="fine">
        It needs consent to advertising. The cookie table lists its cookies: {cookies}.
      </p>
      <Fields>
        {type === "meta" ? (
          <TextField at="id" label="Pixel ID" hint="From Meta's Events Manager." />
        ) : (
          <>
            <TextField at="id" label="Partner ID" hint="From LinkedIn's Campaign Manager." />
            <TextField at="leadConversion" label="Conversion ID for a sent form" hint="Optional." />
            <TextField
              at="checkoutConversion"
              label="Conversion ID for a checkout click"
              hint="Optional."
            />
          </>
        )}
        <LocalisedField
          at="purpose"
          label="What it is for"
          hint="Optional. Without it, visitors read a general sentence about advertising."
          isWide
        />
      </Fields>
      {type === "meta" && (
        <SwitchField at="conversions" label="Report sent forms and checkout clicks" fallback />
      )}
    </>
  );
}
