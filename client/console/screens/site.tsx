import type { ReactNode } from "react";
import { SettingsScreen } from "../editing/settings-screen.tsx";
import { SwitchField, TextField, WordsField } from "../forms/fields.tsx";
import { Fields, ListField, NamedTexts, Optional } from "../forms/groups.tsx";
import { Card } from "../components/layout.tsx";

export function SiteScreen(): ReactNode {
  return (
    <SettingsScreen
      name="site"
      lead="The addresses that the site links to. A name in double braces follows the brand."
    >
      <Card title="This site">
        <Fields>
          <TextField
            at="origin"
            label="Public address"
            hint="For search engines and the sitemap."
          />
          <TextField
            at="cookieDomain"
            label="Cookie domain"
            hint="Optional. It is worked out otherwise."
          />
        </Fields>
        <SwitchField
          at="serviceWorker"
          label="Keep visited pages for offline use"
          hint="Switched off, browsers remove what they have kept."
          fallback
        />
        <WordsField
          at="oldServiceWorkers"
          label="Old service workers"
          placeholder="/service-worker.js"
          hint="If the site that was here before worked offline, list its workers' addresses, with commas. Otherwise its visitors go on seeing it."
        />
      </Card>
      <Card
        title="Downloads and sign-in"
        lead="Buttons and /redirect?destination=name lead to these."
      >
        <NamedTexts at="destinations" noun="destination" />
      </Card>
      <Card title="Social profiles">
        <ListField at="social" noun="profile" blank={{}} isCompact>
          <TextField at="name" label="Network" />
          <TextField at="url" label="Profile address" />
        </ListField>
      </Card>
      <Card title="Apps">
        <Optional at="appLink" label="Hand visitors back to the app after they sign in">
          <TextField at="url" label="App link" placeholder="myapp://auth" />
          <WordsField at="parameters" label="Parameters passed on" />
        </Optional>
        <Optional at="sisterApp" label="Send visitors from another app of yours to the app store">
          <WordsField at="sources" label="utm_source values" />
          <TextField at="medium" label="utm_medium" />
          <WordsField at="campaigns" label="utm_campaign values" />
        </Optional>
      </Card>
      <Card title="Delivery">
        <Optional at="mediaCdn" label="Serve pictures from a CDN">
          <TextField at="url" label="CDN address" />
          <TextField at="version" label="Version" hint="A new one makes the CDN fetch afresh." />
        </Optional>
        <Optional at="fonts" label="Serve the typeface from a CDN">
          <TextField at="woff2" label="WOFF2 stylesheet" />
          <TextField at="woff" label="WOFF stylesheet" />
        </Optional>
      </Card>
    </SettingsScreen>
  );
}
