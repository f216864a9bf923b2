import type { ReactNode } from "react";
import { campaignDiscount } from "#domain/campaigns/schedule.ts";
import { campaignPhase, type CampaignPhase } from "#domain/operator/campaign-edits.ts";
import type { Overlap } from "#domain/campaigns/overlaps.ts";
import { Facts } from "../../parts/layout.tsx";
import { RowButton } from "../../parts/table.tsx";
import { clockInWords, Moment } from "../../parts/times.tsx";
import { timeZone } from "../../session.ts";
import { useSignal } from "../../signal.ts";
import { capitalised, countryName } from "../../wording.ts";
import type { Slot } from "./schedule.ts";

export type Verb = "Preview this" | "Edit" | "Start now" | "Extend" | "Stop" | "Remove";

const VERBS: Record<CampaignPhase, Verb[]> = {
  scheduled: ["Edit", "Start now", "Extend", "Remove"],
  live: ["Edit", "Extend", "Stop", "Remove"],
  ended: ["Edit", "Start now", "Remove"],
};

export function CampaignCard(props: {
  slot: Slot;
  overlaps: Overlap[];
  now: number;
  onAct: (verb: Verb) => void;
}): ReactNode {
  const { slot, overlaps, now, onAct } = props;
  const { name, campaign } = slot;
  const zone = useSignal(timeZone);
  const phase = campaignPhase(campaign, now);
  const discount = campaignDiscount(campaign);
  const offer = discount ? `${discount}% off with ${campaign.coupon}` : campaign.coupon;
  const audience = campaign.audience ? `${capitalised(campaign.audience)} pages` : "Everyone";
  const countries = campaign.countries?.map(countryName).join(", ");

  return (
    <article className="campaign" aria-label={name}>
      <div className="actions">
        <h3>{name}</h3>
        <span className={`badge ${phase}`}>{capitalised(phase)}</span>
      </div>
      <Facts
        facts={[
          ["Start", <Moment key="start" time={campaign.startTimestamp} />],
          ["End", <Moment key="end" time={campaign.endTimestamp} />],
          ["Offer", offer ?? "No coupon"],
          ["For", countries ? `${audience} in ${countries}` : audience],
        ]}
      />
      {overlaps
        .filter(({ winner, loser }) => winner === campaign || loser === campaign)
        .map(({ winner, loser, start, end, isPartial }, at) => (
          <p key={at} className="overlap">
            <strong>
              {winner === campaign ? `Wins over ${loser.id}` : `Loses to ${winner.id}`}
            </strong>{" "}
            from {clockInWords(start, zone)} to {clockInWords(end, zone)}
            {isPartial && ", for the visitors that both are meant for"}.
          </p>
        ))}
      <div className="actions row-actions">
        <button
          className="button quiet small"
          aria-label={`Preview this: ${name}`}
          onClick={() => onAct("Preview this")}
        >
          Preview this
        </button>
        {VERBS[phase].map((verb) => (
          <RowButton key={verb} subject={name} onClick={() => onAct(verb)}>
            {verb}
          </RowButton>
        ))}
      </div>
    </article>
  );
}
