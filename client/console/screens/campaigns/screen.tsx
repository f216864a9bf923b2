import { useMemo, useState, type ReactNode } from "react";
import {
  campaignPhase,
  startingNow,
  stoppingNow,
  type CampaignChange,
} from "#domain/operator/campaign-edits.ts";
import { serialiseDocument } from "#domain/operator/document-text.ts";
import { storedTime } from "#domain/operator/zoned-time.ts";
import { SECOND } from "#domain/time.ts";
import { DocumentScreen } from "../../editing/document-screen.tsx";
import type { OpenDocument } from "../../editing/documents.ts";
import { newEntry, type EntryEdit } from "../../editing/editors.tsx";
import { valueAt, withValue } from "../../editing/json.ts";
import { propose, proposeValue } from "../../editing/review.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Switch } from "../../parts/inputs.tsx";
import { Card } from "../../parts/layout.tsx";
import { RowButton } from "../../parts/table.tsx";
import { ZonePicker } from "../../parts/times.tsx";
import { siteNow, timeZone, useNow, useStatus } from "../../session.ts";
import { PreviewForm, previewOfCampaign } from "../preview.tsx";
import { CampaignCard, type Verb } from "./card.tsx";
import { CampaignEditor } from "./editor.tsx";
import { ExtendDialog } from "./extend.tsx";
import { scheduleOf, type Slot } from "./schedule.ts";
import { Timeline } from "./timeline.tsx";

export function CampaignsScreen(): ReactNode {
  const [edit, setEdit] = useState<EntryEdit>();
  return (
    <DocumentScreen
      name="campaigns"
      lead="Sales start and end by themselves. Where two overlap, the one that starts later wins."
      actions={(opened) => (
        <>
          <button className="button quiet" onClick={() => setEdit(newEntry(opened, "promotions"))}>
            New promotion
          </button>
          <button className="button" onClick={() => setEdit(newEntry(opened, "campaigns"))}>
            New campaign
          </button>
        </>
      )}
    >
      {(opened) => (
        <>
          <Campaigns opened={opened} onEdit={setEdit} />
          <BusinessPages opened={opened} />
          {edit && <CampaignEditor edit={edit} onClose={() => setEdit(undefined)} />}
        </>
      )}
    </DocumentScreen>
  );
}

/** By the slot's place, as a promotion has no id. */
function withTimes(json: unknown, { path }: Slot, change: CampaignChange): string {
  let changed = json;
  for (const [field, time] of Object.entries(change)) {
    const stored = typeof time === "number" ? storedTime(time, timeZone.get()) : undefined;
    if (time !== undefined) changed = withValue(changed, [...path, field], stored);
  }
  return serialiseDocument(changed);
}

function Campaigns(props: { opened: OpenDocument; onEdit: (edit: EntryEdit) => void }): ReactNode {
  const { opened: base, onEdit } = props;
  const { placeholders, pages } = useStatus();
  const now = useNow();
  const { slots, broken, overlaps } = useMemo(
    () => scheduleOf(base.json, placeholders),
    [base, placeholders],
  );
  const [open, setOpen] = useState<{ verb: Verb; slot: Slot; base: OpenDocument }>();
  const close = (): void => setOpen(undefined);

  function retime(title: string, from: OpenDocument, slot: Slot, change: CampaignChange): void {
    void propose({ title, base: from, text: withTimes(from.json, slot, change), onSaved: close });
  }
  function act(verb: Verb, slot: Slot): void {
    const { name, path, campaign } = slot;
    const second = Math.floor(siteNow() / SECOND) * SECOND;
    if (verb === "Edit") onEdit({ base, path });
    else if (verb === "Remove") proposeValue(`Remove ${name}`, base, path, undefined);
    else if (verb === "Start now")
      retime(`Start ${name} now`, base, slot, startingNow(campaign, second));
    else if (verb === "Stop") retime(`Stop ${name}`, base, slot, stoppingNow(campaign, now));
    else setOpen({ verb, slot, base });
  }
  const listed = (some: Slot[]): ReactNode => (
    <>
      <Timeline slots={some} overlaps={overlaps} now={now} />
      {some.map((slot) => (
        <CampaignCard
          key={slot.path.join()}
          {...{ slot, overlaps, now }}
          onAct={(verb) => act(verb, slot)}
        />
      ))}
    </>
  );
  const byStart = slots.toSorted(
    (one, other) => one.campaign.startTimestamp - other.campaign.startTimestamp,
  );
  const ended = byStart.filter(({ campaign }) => campaignPhase(campaign, now) === "ended");
  const current = byStart.filter((slot) => !ended.includes(slot));

  return (
    <>
      {broken.map(({ name, path }) => (
        <p key={path.join()} className="notice warning actions">
          {name} is not valid, so the site leaves it out.
          <RowButton subject={name} onClick={() => onEdit({ base, path })}>
            Edit
          </RowButton>
          <RowButton
            subject={name}
            onClick={() => proposeValue(`Remove ${name}`, base, path, undefined)}
          >
            Remove
          </RowButton>
        </p>
      ))}
      <Card title="Live and scheduled" actions={<ZonePicker />}>
        {current.length > 0 ? (
          listed(current)
        ) : (
          <p className="empty">
            No sale is live or scheduled. Add one, or start an ended one again.
          </p>
        )}
      </Card>
      {ended.length > 0 && <Card title="Ended">{listed(ended.toReversed())}</Card>}
      {open?.verb === "Extend" && (
        <ExtendDialog
          slot={open.slot}
          onExtend={(endTimestamp) =>
            retime(`Extend ${open.slot.name}`, open.base, open.slot, { endTimestamp })
          }
          onClose={close}
        />
      )}
      {open?.verb === "Preview this" && (
        <Dialog title={`Preview ${open.slot.name}`} size="wide" onClose={close}>
          <PreviewForm first={previewOfCampaign(open.slot.campaign, pages)} />
        </Dialog>
      )}
    </>
  );
}

function BusinessPages({ opened }: { opened: OpenDocument }): ReactNode {
  const path = ["businessCampaign"];
  return (
    <Card title="Business pages">
      <Switch
        label="Show the sale banner on business pages"
        hint="While this is off, they carry no banner, whichever campaign is live."
        isOn={valueAt(opened.json, path) === true}
        onChange={(isOn) =>
          proposeValue(`${isOn ? "Show" : "Hide"} the banner on business pages`, opened, path, isOn)
        }
      />
    </Card>
  );
}
