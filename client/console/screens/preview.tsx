import { useState, type ReactNode } from "react";
import type { Campaign } from "#domain/config/campaigns.ts";
import type { PreviewLink } from "#domain/operator/api.ts";
import { campaignPhase } from "#domain/operator/campaign-edits.ts";
import type { PreviewOptions } from "#domain/operator/client.ts";
import { useAction, useAnswer } from "../answers.ts";
import { client } from "../connection.ts";
import { openDocument } from "../editing/documents.ts";
import { Fields } from "../editing/groups.tsx";
import { listAt, textAt } from "../editing/json.ts";
import { Input, Select } from "../parts/inputs.tsx";
import { Card, Failure, Loaded, Screen } from "../parts/layout.tsx";
import { PAGE_PATHS, PagePaths } from "../parts/page-paths.tsx";
import { Moment, TimeInput, ZonePicker } from "../parts/times.tsx";
import { recall, remember } from "../preferences.ts";
import { siteNow } from "../session.ts";
import { COUNTRY_OPTIONS, type Option } from "../wording.ts";

const BUSINESS_PAGE = "/business-cloud-storage";
const LIFETIMES: Option[] = [
  ["1", "1 hour"],
  ["24", "1 day"],
  ["168", "1 week"],
  ["720", "30 days"],
];

export function PreviewScreen(): ReactNode {
  return (
    <Screen title="Preview" lead="See the site at any time, from any country and in any language.">
      <Card
        title="A preview link"
        lead="It includes drafts, and is not indexed, cached or counted. Anyone who has it can open it."
      >
        <PreviewForm first={{ country: recall("country") || undefined }} />
      </Card>
    </Screen>
  );
}

/** A visitor whom the campaign is meant for, at its start unless it is live. */
export function previewOfCampaign(campaign: Campaign, pages: string[]): PreviewOptions {
  const isForBusiness = campaign.audience === "business" && pages.includes(BUSINESS_PAGE);
  return {
    path: isForBusiness ? BUSINESS_PAGE : "/",
    time: campaignPhase(campaign, siteNow()) === "live" ? undefined : campaign.startTimestamp,
    country: campaign.countries?.[0] ?? (recall("country") || undefined),
  };
}

async function loadChoices(): Promise<{ languages: Option[]; arms: Option[] }> {
  const [languages, { json }] = await Promise.all([
    client.languages(),
    openDocument("experiments"),
  ]);
  const arms = listAt(json, ["experiments"]).flatMap((experiment) =>
    listAt(experiment, ["arms"]).map(
      (arm) => `${textAt(experiment, ["id"])}.${textAt(arm, ["id"])}`,
    ),
  );
  return {
    languages: languages.map(({ code, title, active }) => [
      code,
      active ? title : `${title} (off)`,
    ]),
    arms: arms.map((arm) => [arm, arm]),
  };
}

/** The link follows the fields, so there is nothing to send. */
export function PreviewForm({ first }: { first: PreviewOptions }): ReactNode {
  const [options, setOptions] = useState<PreviewOptions>({ path: "/", hours: 24, ...first });
  const change = (some: PreviewOptions): void => setOptions((all) => ({ ...all, ...some }));
  const { languages = [], arms = [] } = useAnswer("choices", loadChoices).value ?? {};
  const link = useAnswer(JSON.stringify(options), () => client.preview(options));

  return (
    <div className="stack preview">
      <Loaded answer={link}>
        {(value) => !link.error && <LinkBox link={value} isOutdated={link.isLoading} />}
      </Loaded>
      <Fields>
        <Select
          label="Country"
          value={options.country ?? ""}
          options={[["", "Wherever it is opened"], ...COUNTRY_OPTIONS]}
          onChange={(country) => {
            remember("country", country);
            change({ country: country || undefined });
          }}
        />
        <Select
          label="Language"
          value={options.language ?? ""}
          options={[["", "The default language"], ...languages]}
          onChange={(language) => change({ language: language || undefined })}
        />
        <Input
          label="Page"
          list={PAGE_PATHS}
          value={options.path}
          onChange={(path) => change({ path })}
        />
        <ZonePicker />
        <TimeInput
          label="Time"
          hint="Empty means the present."
          time={options.time}
          onChange={(time) => change({ time })}
        />
        <Select
          label="Experiment arm"
          value={options.arm ?? ""}
          options={[["", "As for any visitor"], ...arms]}
          onChange={(arm) => change({ arm: arm || undefined })}
        />
        <Select
          label="The link works for"
          value={String(options.hours)}
          options={LIFETIMES}
          onChange={(hours) => change({ hours: Number(hours) })}
        />
      </Fields>
      <PagePaths />
    </div>
  );
}

function LinkBox({ link, isOutdated }: { link: PreviewLink; isOutdated: boolean }): ReactNode {
  const [copied, setCopied] = useState<string>();
  const { run, error } = useAction();
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(link.url);
    setCopied(link.url);
  }
  return (
    <div className="well stack link-box">
      <Input
        label="Preview link"
        hint={
          <>
            It expires on <Moment time={link.expiresAt} />
          </>
        }
        readOnly
        value={link.url}
        onChange={() => undefined}
        onFocus={(event) => event.target.select()}
      />
      <div className="actions">
        <a
          className="button"
          href={isOutdated ? undefined : link.url}
          target="_blank"
          rel="noreferrer"
        >
          Open the preview
        </a>
        <button className="button quiet" aria-live="polite" onClick={() => isOutdated || run(copy)}>
          {copied === link.url ? "Copied" : "Copy the link"}
        </button>
      </div>
      <Failure error={error && "The browser did not allow that. Select the link and copy it."} />
    </div>
  );
}
