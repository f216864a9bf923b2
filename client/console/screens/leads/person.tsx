import { useState, type ReactNode } from "react";
import type { PersonalData } from "#domain/operator/api.ts";
import { useAction } from "../../answers.ts";
import { client } from "../../connection.ts";
import { download } from "../../download.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Input } from "../../parts/inputs.tsx";
import { Card, Failure } from "../../parts/layout.tsx";
import { pluralise } from "../../wording.ts";

export function PersonCard({ onErased }: { onErased: () => void }): ReactNode {
  const [email, setEmail] = useState("");
  return (
    <Card title="One person's data" lead="For a request to see or delete what is held on someone.">
      <Input label="Email address" inputMode="email" value={email} onChange={setEmail} />
      <PersonActions key={email} email={email} onErased={onErased} />
    </Card>
  );
}

export function PersonActions({
  email,
  onErased,
}: {
  email: string;
  onErased: () => void;
}): ReactNode {
  const [outcome, setOutcome] = useState("");
  const [doomed, setDoomed] = useState<PersonalData>();
  const { run, isBusy, error } = useAction();
  function withData(work: (data: PersonalData) => void): void {
    run(async () => {
      const data = await client.personalData(email);
      setOutcome(data.submissions.length === 0 ? `Nothing is held on ${data.email}.` : "");
      if (data.submissions.length > 0) work(data);
    });
  }
  function save(data: PersonalData): void {
    download("personal-data-{day}.json", `${JSON.stringify(data, undefined, 2)}\n`);
    setOutcome(`Exported ${pluralise(data.submissions.length, "submission")}.`);
  }
  async function erase(data: PersonalData): Promise<void> {
    const { erased, redacted } = await client.erase(data.email).finally(() => setDoomed(undefined));
    const others = redacted > 0 ? `, and took the address out of ${redacted} sent by others` : "";
    setOutcome(`Erased ${pluralise(erased, "submission")}${others}.`);
    onErased();
  }

  return (
    <>
      <div className="actions">
        <button className="button quiet small" onClick={() => withData(save)}>
          Export their data
        </button>
        <button className="button quiet small" onClick={() => withData(setDoomed)}>
          Erase their data
        </button>
      </div>
      <Failure error={error} />
      <output className="notice">{outcome}</output>
      {doomed && (
        <Dialog
          title="Erase this person's data?"
          size="narrow"
          onClose={() => setDoomed(undefined)}
        >
          <p>
            <strong>{doomed.email}</strong> is named in{" "}
            {pluralise(doomed.submissions.length, "submission")}. Erasing cannot be undone. Copies
            in backups, and in what a webhook delivered, stay.
          </p>
          <div className="actions dialog-foot">
            <button className="button quiet" onClick={() => setDoomed(undefined)}>
              Cancel
            </button>
            <button
              className="button danger"
              aria-busy={isBusy}
              onClick={() => run(() => erase(doomed))}
            >
              Erase for good
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
