import type { ReactNode } from "react";
import { CATEGORIES } from "#domain/consent/settings.ts";
import { CountriesField } from "../../forms/countries.tsx";
import { SettingsScreen } from "../../editing/settings-screen.tsx";
import { ChoiceField, NumberField, SwitchField, TextField } from "../../forms/fields.tsx";
import { Fields, ListField } from "../../forms/groups.tsx";
import { Card } from "../../components/layout.tsx";
import { toOptions } from "../../text/labels.ts";
import { BannerLook } from "./banner-look.tsx";

export function ConsentScreen(): ReactNode {
  return (
    <SettingsScreen name="consent" lead="Who is asked about cookies, and how the banner looks.">
      <Card title="Who is asked">
        <CountriesField
          at="countries"
          label="Ask first in"
          hint="With no country, everyone is asked. Visitors from an unknown country always are."
        />
        <SwitchField
          at="followAcceptLanguage"
          label="Ask in the browser's language"
          hint="Otherwise the banner is in the page's language."
        />
      </Card>
      <Card title="Choices">
        <Fields>
          <NumberField
            at="revision"
            label="Policy revision"
            hint="Raise it to ask everyone again."
          />
          <NumberField
            at="lifetimeDays"
            label="Days a choice lasts"
            hint="400 at most."
            placeholder="180"
          />
          <NumberField at="recordDays" label="Days a record is kept" placeholder="1095" />
          <NumberField
            at="dailyRecordLimit"
            label="Most records a day"
            hint="A guard against floods. Later choices hold, but get no record."
            placeholder="20000"
          />
          <TextField at="widget.policyLink" label="Cookie policy link" />
          <ChoiceField
            at="tagAnalyticsStorage"
            label="What the tag is told about analytics"
            hint="“Always granted” lets the tag set cookies after a refusal."
            fallback="visitor-choice"
            options={[
              ["visitor-choice", "The visitor's choice"],
              ["always-granted", "Always granted"],
            ]}
          />
        </Fields>
      </Card>
      <Card title="Your tags' cookies" lead="List the cookies that your own tags set.">
        <ListField at="cookies" noun="cookie" blank={{ type: "analytics" }} isCompact>
          <TextField at="name" label="Cookie name" hint="It may end in *" />
          <ChoiceField at="type" label="Type" options={toOptions(["essential", ...CATEGORIES])} />
          <TextField at="purpose" label="Purpose" />
          <NumberField at="days" label="Days" />
        </ListField>
      </Card>
      <BannerLook />
    </SettingsScreen>
  );
}
