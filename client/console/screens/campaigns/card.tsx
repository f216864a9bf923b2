import type { ReactNode } from "react";
import { campaignDiscount } from "#domain/campaigns/schedule.ts";
import { campaignPhase, type CampaignPhase } from "#domain/operator/campaign-edits.ts";
import type { Sales } from "#domain/orders/sales.ts";
import { describeSales } from "#domain/reports/words.ts";
import type { Overlap } from "#domain/campaigns/overlaps.ts";
import { Button, RowButtons } from "../../components/button.tsx";
import { Facts } from "../../components/layout.tsx";
import { useTimeZone } from "../../components/time-zone.tsx";
import { Time } from "../../components/times.tsx";
import { formatTime } from "../../text/format.ts";
import { capitalise, countryName } from "../../text/labels.ts";
import type { Entry } from "./schedule.ts";

export type Action = "Preview this" | "Edit" | "Start now" | "Extend" | "Stop" | "Remove";

const ACTIONS: Record<CampaignPhase, Action[]> = {
  scheduled: ["Edit", "Start now", "Extend", "Remove"],
  live: ["Edit", "Extend", "Stop", "Remove"],
  ended: ["Edit", "Start now", "Remove"],
};

export function CampaignCard(props: {
  entry: Entry;
  overlaps: Overlap[];
  now: number;
  /** Undefined while no order has come for it. */
  sales: Sales | undefined;
  onAction: (action: Action, entry: Entry) => void;
}): ReactNode {
  const { entry, overlaps, now, sales, onAction } = props;
  const { name, campaign } = entry;
  const zone = useTimeZone();
  const phase = campaignPhase(campaign, now);
  const discount = campaignDiscount(campaign);
  const offer = discount ? `${discount}% off with ${campaign.coupon}` : campaign.coupon;
  const audience = campaign.audience ? `${capitalise(campaign.audience)} pages` : "Everyone";
  const countries = campaign.countries?.map(countryName).join(", ");
  const act = (action: Action) => () => onAction(action, entry);
  const actions = Object.fromEntries(ACTIONS[phase].map((action) => [action, act(action)]));

  return (
    <article className="campaign" aria-label={name}>
      <div className="actions">
        <h3>{name}</h3>
        <span className={`badge ${phase}`}>{capitalise(phase)}</span>
      </div>
      <Facts
        facts={[
          ["Start", <Time key="start" time={campaign.startTimestamp} />],
          ["End", <Time key="end" time={campaign.endTimestamp} />],
          ["Offer", offer ?? "No coupon"],
          ["For", countries ? `${audience} in ${countries}` : audience],
        ]}
      />
      {sales && <Facts facts={[["Earned, less refunds", describeSales(sales)]]} />}
      {overlaps
        .filter(({ winner, loser }) => winner === campaign || loser === campaign)
        .map(({ winner, loser, start, end, isPartial }, at) => (
          <p key={at} className="overlap">
            <strong>
              {winner === campaign ? `Wins over ${loser.id}` : `Loses to ${winner.id}`}
            </strong>{" "}
            from {formatTime(start, zone)} to {formatTime(end, zone)}
            {isPartial && ", for the visitors that both are meant for"}.
          </p>
        ))}
      <div className="actions row-actions">
        <Button quiet small aria-label={`Preview this: ${name}`} onClick={act("Preview this")}>
          Preview this
        </Button>
        <RowButtons subject={name} actions={actions} />
      </div>
    </article>
  );
}
