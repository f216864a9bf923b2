import type { ReactNode } from "react";
import type { CaptchaSlot } from "#domain/forms/captcha.ts";
import { SettingsScreen } from "../editing/settings-screen.tsx";
import { ChoiceField, NumberField, SwitchField, TextField } from "../forms/fields.tsx";
import { Fields, Optional } from "../forms/groups.tsx";
import { Card } from "../components/layout.tsx";
import { useStatus } from "../api/status.ts";
import { formatCount } from "../text/format.ts";
import { GoogleTags } from "./tags/google.tsx";
import { Tags } from "./tags/tags.tsx";

const CAPTCHAS: Record<CaptchaSlot, string> = {
  visible: "reCAPTCHA checkbox",
  invisible: "Invisible reCAPTCHA",
  generic: "Turnstile",
};

export function IntegrationsScreen(): ReactNode {
  return (
    <SettingsScreen
      name="integrations"
      lead="Outside services. Their secret keys are Worker secrets, and never go in here."
    >
      <Tags />
      <GoogleTags />
      <Forms />
      <Card title="The site's own counts" lead="Anonymous daily totals, for the reports.">
        <SwitchField at="counts.enabled" label="Count page views and clicks" fallback />
        <Fields>
          <NumberField
            at="counts.dailyWriteBudget"
            label="Most rows written a day"
            hint="Keeps counting from using up the quota that leads need. Beyond it, counts wait."
            placeholder="10000"
          />
        </Fields>
      </Card>
      <Card title="Your product">
        <Optional at="productApi" label="Product API">
          <TextField at="origin" label="API address" isWide />
        </Optional>
        <Optional at="dynamicPricing" label="Prices from a service">
          <TextField at="url" label="Price service address" isWide />
        </Optional>
        <Fields>
          <NumberField
            at="timeoutMs"
            label="Milliseconds to wait for a service"
            placeholder="5000"
          />
        </Fields>
      </Card>
    </SettingsScreen>
  );
}

function Forms(): ReactNode {
  const { pendingDeliveries, unsentSubmissions, forms } = useStatus();
  const waiting = pendingDeliveries + unsentSubmissions;
  const slots = Object.entries(CAPTCHAS);
  return (
    <Card title="Forms" lead="A form has no captcha until the one it uses is switched on.">
      <Optional
        at="webhook"
        label="Send each lead to a webhook"
        hint={
          waiting > 0 &&
          `Waiting to be delivered: ${formatCount(waiting, "lead")}. The Leads screen can send them.`
        }
      >
        <TextField at="url" label="Webhook address" isWide />
      </Optional>
      {slots.map(([slot, label]) => (
        <Optional key={slot} at={["captcha", slot]} label={label}>
          <TextField at="siteKey" label="Site key" />
          <TextField
            at="origin"
            label="Other address"
            hint="Optional, for where the provider is blocked."
          />
        </Optional>
      ))}
      <Fields>
        {forms.map(({ name, title }) => (
          <ChoiceField
            key={name}
            at={["captcha", "forms", name]}
            label={`${title} form`}
            options={[["", "No captcha"], ...slots]}
          />
        ))}
        <NumberField at="submissionDays" label="Days a lead is kept" placeholder="730" />
      </Fields>
    </Card>
  );
}
