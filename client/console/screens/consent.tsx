import type { ReactNode } from "react";
import { CATEGORIES } from "#domain/consent/settings.ts";
import { CountriesField } from "../forms/countries.tsx";
import { SettingsScreen } from "../editing/settings-screen.tsx";
import { ChoiceField, ColourField, NumberField, SwitchField, TextField } from "../forms/fields.tsx";
import { Fields, ListField } from "../forms/groups.tsx";
import { Within } from "../forms/form-context.tsx";
import { Card } from "../components/layout.tsx";
import { toOptions } from "../text/labels.ts";

const COLOURS = {
  primaryColor: "Main button",
  primaryColorHover: "Main button on hover",
  activeColor: "Switch that is on",
  secondaryColorText: "Second button's text",
  secondaryColorTextHover: "Second button's text on hover",
  secondaryColorHover: "Second button on hover",
  secondaryColorBorder: "Second button's border",
  widgetCustomizeHoverColor: "“Customize” on hover",
  titleColor: "Title",
  textColor: "Text",
};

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
      <Card
        title="The banner's look"
        lead="A name in double braces follows the brand's colour of that name."
      >
        <Within at="widget">
          <Fields>
            {Object.entries(COLOURS).map(([at, label]) => (
              <ColourField key={at} at={at} label={label} />
            ))}
          </Fields>
          <Fields>
            <TextField at="buttonTextSize" label="Button text size" placeholder="14px" />
            <TextField at="buttonBorderRadius" label="Button corners" placeholder="5px" />
            <TextField at="widgetBorderRadius" label="Banner corners" placeholder="15px" />
          </Fields>
        </Within>
      </Card>
    </SettingsScreen>
  );
}
