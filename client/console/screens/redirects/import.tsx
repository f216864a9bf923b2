import { skipToken, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { toCsv } from "#domain/text/csv.ts";
import type { Guess } from "#domain/text/decode.ts";
import { MAX_DOCUMENT_BYTES, type ImportResult } from "#domain/operator/api.ts";
import { client } from "../../api/client.ts";
import { download } from "../../browser/download.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, DialogFooter } from "../../components/dialog.tsx";
import { Field, Switch } from "../../components/inputs.tsx";
import { Facts } from "../../components/layout.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { PagedTable } from "../../components/table.tsx";
import { useWorkingLaunch } from "../../documents/launches.ts";
import { reloadDocument } from "../../documents/queries.ts";
import type { ChangeRequest } from "../../editing/change-request.ts";
import { useReview } from "../../editing/review.tsx";
import { formatCount, formatNumber } from "../../text/format.ts";

/** A dry run of the import, with the change that would carry it out. */
async function checkFile(
  file: File,
  allowHiding: boolean,
  launch: string,
): Promise<ImportResult & ChangeRequest & { guess: Guess | undefined }> {
  // UTF-16 takes two bytes for each one that is stored.
  if (file.size > 2 * MAX_DOCUMENT_BYTES)
    throw new Error(`The redirects can be ${MAX_DOCUMENT_BYTES / 1e6} MB at most.`);
  // The encoding detector is larger than the rest of the console, so it loads on first use.
  const { decodeFile } = await import("#domain/text/decode.ts");
  const { text, guess } = decodeFile(new Uint8Array(await file.arrayBuffer()));
  const base = await reloadDocument("redirects", launch);
  const options = { baseRevision: base.revision, dryRun: true, allowHiding, launch };
  const result = await client.importRedirects(text, options);
  return {
    ...result,
    guess,
    title: `Import ${formatNumber(result.imported)} of ${formatCount(result.rows, "row")} from ${file.name}`,
    base,
    allowHiding,
    send: async (saveOptions) => (await client.importRedirects(text, saveOptions)).save,
  };
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { review } = useReview();
  const launch = useWorkingLaunch();
  // Choices are numbered, since a file cannot be part of a query's key.
  const [{ file, number }, setChoice] = useState<{ file?: File | undefined; number: number }>({
    number: 0,
  });
  const [allowHiding, setAllowHiding] = useState(false);
  const queryKey = ["import", number, allowHiding];
  const dryRun = useQuery({
    queryKey,
    queryFn: file ? () => checkFile(file, allowHiding, launch) : skipToken,
  });
  const checked = dryRun.data;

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
            // Without this, choosing the same file after mending it would fire no change.
            onClick={({ currentTarget }) => void (currentTarget.value = "")}
            onChange={({ target }) => setChoice({ file: target.files?.[0], number: number + 1 })}
          />
        )}
      </Field>
      <Switch
        label="Also import rules that hide a live page"
        isOn={allowHiding}
        onChange={setAllowHiding}
      />
      {checked?.guess && (
        <p className="notice warning">
          This file is not saved as UTF-8, so it was read as {checked.guess.encoding}. Line{" "}
          {checked.guess.line} then reads <q dir="auto">{checked.guess.sample}</q>. If a letter
          there is wrong, save the file as “CSV UTF-8” and choose it again.
        </p>
      )}
      {file && (
        <Loaded key={queryKey.join()} query={dryRun}>
          {(result) => <Findings {...result} />}
        </Loaded>
      )}
      <DialogFooter onCancel={onClose}>
        {checked && checked.imported > 0 && (
          <Button onClick={() => review({ ...checked, onSaved: onClose })}>Review changes</Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}

function Findings({ rows, imported, skipped, findings }: ImportResult): ReactNode {
  function save(): void {
    const columns = ["line", "outcome", "kind", "message"] as const;
    const lines = findings.map((finding) => columns.map((column) => finding[column]));
    download("import-findings-{day}.csv", toCsv([[...columns], ...lines]));
  }
  return (
    <>
      <div role="status">
        <Facts
          large
          facts={[
            ["Rows in the file", formatNumber(rows)],
            ["To be imported", formatNumber(imported)],
            ["Left out", formatNumber(skipped)],
          ]}
        />
      </div>
      <PagedTable
        name="Findings"
        // Skipped rows come first, since they need the operator's attention.
        rows={findings.toSorted((one, other) => other.outcome.localeCompare(one.outcome))}
        columns={{
          Line: ({ line }) => line,
          Outcome: ({ outcome }) => (
            <span className={outcome === "skipped" ? "badge bad" : "badge"}>
              {outcome === "skipped" ? "Left out" : "Imported"}
            </span>
          ),
          Finding: ({ message }) => message,
        }}
        empty={rows > 0 ? "Every row can be imported as it is." : "The file holds no redirects."}
      />
      {findings.length > 0 && (
        <Button link onClick={save}>
          Download the findings
        </Button>
      )}
    </>
  );
}
