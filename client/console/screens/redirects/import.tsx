import { useState, type ReactNode } from "react";
import { toCsv } from "#domain/text/csv.ts";
import { MAX_DOCUMENT_BYTES, type ImportResult } from "#domain/operator/api.ts";
import { useAnswer } from "../../answers.ts";
import { client } from "../../connection.ts";
import { download } from "../../download.ts";
import { openDocument, type OpenDocument } from "../../editing/documents.ts";
import { propose } from "../../editing/review.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Field, Switch } from "../../parts/inputs.tsx";
import { Figures, Loaded } from "../../parts/layout.tsx";
import { PAGE_SIZE, Pager, Table } from "../../parts/table.tsx";
import { pluralise, figure } from "../../wording.ts";

interface DryRun {
  name: string;
  text: string;
  base: OpenDocument;
  result: ImportResult;
}

async function dryRunOf(file: File, allowHiding: boolean): Promise<DryRun> {
  // UTF-16 takes two bytes for each one that is stored.
  if (file.size > 2 * MAX_DOCUMENT_BYTES)
    throw new Error(`The redirects can be ${MAX_DOCUMENT_BYTES / 1e6} MB at most.`);
  // The encoding detector is larger than the rest of the console, so it loads on first use.
  const { decodeText } = await import("#domain/text/decode.ts");
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const base = await openDocument("redirects");
  const options = { baseRevision: base.revision, dryRun: true, allowHiding };
  return { name: file.name, text, base, result: await client.importRedirects(text, options) };
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [chosen, setChosen] = useState<{ file: File | undefined; turn: number }>();
  const [allowHiding, setAllowHiding] = useState(false);
  const dryRun = useAnswer(`${chosen?.turn} ${allowHiding}`, async () =>
    chosen?.file ? dryRunOf(chosen.file, allowHiding) : null,
  );
  const checked = dryRun.isLoading || dryRun.error ? undefined : dryRun.value;
  function review({ name, text, base, result }: DryRun): void {
    void propose({
      title: `Import ${figure(result.imported)} of ${pluralise(result.rows, "row")} from ${name}`,
      base,
      allowHiding,
      send: async (options) => (await client.importRedirects(text, options)).save,
      onSaved: onClose,
    });
  }

  return (
    <Dialog title="Import redirects" size="wide" onClose={onClose}>
      <Field
        label="File"
        hint="A CSV from any spreadsheet, or a _redirects file. Choosing it only checks it."
      >
        {(control) => (
          <input
            {...control}
            type="file"
            // The same file is chosen again after it has been mended.
            onClick={({ currentTarget }) => void (currentTarget.value = "")}
            onChange={({ target }) =>
              setChosen({ file: target.files?.[0], turn: (chosen?.turn ?? 0) + 1 })
            }
          />
        )}
      </Field>
      <Switch
        label="Also import rules that hide a live page"
        isOn={allowHiding}
        onChange={setAllowHiding}
      />
      {chosen && (
        <Loaded answer={{ ...dryRun, value: checked }}>
          {(value) => value && <Findings result={value.result} />}
        </Loaded>
      )}
      <div className="actions dialog-foot">
        <button className="button quiet" onClick={onClose}>
          Cancel
        </button>
        {checked && checked.result.imported > 0 && (
          <button className="button" onClick={() => review(checked)}>
            Review changes
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Findings({
  result: { rows, imported, skipped, findings },
}: {
  result: ImportResult;
}): ReactNode {
  const [page, setPage] = useState(0);
  // What is left out matters most.
  const sorted = findings.toSorted((one, other) => other.outcome.localeCompare(one.outcome));
  function save(): void {
    const lines = findings.map(({ line, outcome, kind, message }) => [
      line,
      outcome,
      kind,
      message,
    ]);
    download(
      "import-findings-{day}.csv",
      toCsv([["line", "outcome", "kind", "message"], ...lines]),
    );
  }
  return (
    <>
      <div role="status">
        <Figures
          figures={[
            ["Rows in the file", figure(rows)],
            ["To be imported", figure(imported)],
            ["Left out", figure(skipped)],
          ]}
        />
      </div>
      <Table
        name="Findings"
        columns={["Line", "Outcome", "Finding"]}
        rows={sorted
          .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
          .map(({ line, outcome, message }) => [
            line,
            <span key="outcome" className={outcome === "skipped" ? "badge bad" : "badge"}>
              {outcome === "skipped" ? "Left out" : "Imported"}
            </span>,
            message,
          ])}
        empty={rows > 0 ? "Every row can be imported as it is." : "The file holds no redirects."}
      />
      <Pager page={page} total={findings.length} onChange={setPage} />
      {findings.length > 0 && (
        <button className="link" onClick={save}>
          Download the findings
        </button>
      )}
    </>
  );
}
