import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import { redirectRuleSchema } from "#domain/config/redirects.ts";
import type { AddressTest } from "#domain/operator/api.ts";
import { exportRedirects, type ExportFormat } from "#domain/redirects/export.ts";
import { useAction } from "../../answers.ts";
import { client } from "../../connection.ts";
import { download } from "../../download.ts";
import { DocumentScreen } from "../../editing/document-screen.tsx";
import type { OpenDocument } from "../../editing/documents.ts";
import { newEntry, type EntryEdit } from "../../editing/editors.tsx";
import { listAt, textAt } from "../../editing/json.ts";
import { proposeValue } from "../../editing/review.ts";
import { Input } from "../../parts/inputs.tsx";
import { Card, Failure, Form } from "../../parts/layout.tsx";
import { PAGE_SIZE, Pager, RowButton, Table } from "../../parts/table.tsx";
import { pluralise } from "../../wording.ts";
import { RedirectEditor, STATUSES } from "./editor.tsx";
import { ImportDialog } from "./import.tsx";

export function RedirectsScreen(): ReactNode {
  const [edit, setEdit] = useState<EntryEdit>();
  const [isImporting, setImporting] = useState(false);
  return (
    <DocumentScreen
      name="redirects"
      lead="Send visitors from an old address to a new one, always in one hop."
      actions={(opened) => (
        <>
          <button className="button quiet" onClick={() => setImporting(true)}>
            Import a file
          </button>
          <button className="button" onClick={() => setEdit(newEntry(opened, "redirects"))}>
            New redirect
          </button>
        </>
      )}
    >
      {(opened) => (
        <>
          <AddressTester />
          <Rules opened={opened} onEdit={setEdit} />
          {edit && <RedirectEditor edit={edit} onClose={() => setEdit(undefined)} />}
          {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
        </>
      )}
    </DocumentScreen>
  );
}

interface Row {
  at: number;
  from: string;
  to: string;
  status: string;
  searchable: string;
}

/** The newest first, so that a rule just added is in sight. */
function rowsOf(json: unknown): Row[] {
  return listAt(json, ["redirects"])
    .map((rule, at) => {
      const [from, to] = [textAt(rule, ["from"]), textAt(rule, ["to"])];
      const status = textAt(rule, ["status"]) || "301";
      return { at, from, to, status, searchable: `${from}\n${to}`.toLowerCase() };
    })
    .reverse();
}

function save(rows: Row[], format: ExportFormat): void {
  const statuses = redirectRuleSchema.shape.status.catch(301);
  const rules = rows
    .toReversed()
    .map(({ from, to, status }) => ({ from, to, status: statuses.parse(Number(status)) }));
  download(format === "csv" ? "redirects-{day}.csv" : "_redirects", exportRedirects(rules, format));
}

function Rules({
  opened,
  onEdit,
}: {
  opened: OpenDocument;
  onEdit: (edit: EntryEdit) => void;
}): ReactNode {
  const [search, setSearch] = useState("");
  const [wantedPage, setPage] = useState(0);
  const rows = useMemo(() => rowsOf(opened.json), [opened]);
  const wanted = useDeferredValue(search).trim().toLowerCase();
  const found = useMemo(
    () => rows.filter(({ searchable }) => searchable.includes(wanted)),
    [rows, wanted],
  );
  const page = Math.min(wantedPage, Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1));

  const cellsOf = ({ at, from, to, status }: Row): ReactNode[] => [
    <strong key="from">{from}</strong>,
    to,
    STATUSES.find(([code]) => code === status)?.[1] ?? status,
    <div key="actions" className="actions row-actions">
      <RowButton subject={from} onClick={() => onEdit({ base: opened, path: ["redirects", at] })}>
        Edit
      </RowButton>
      <RowButton
        subject={from}
        onClick={() =>
          proposeValue(`Remove redirect ${from}`, opened, ["redirects", at], undefined)
        }
      >
        Remove
      </RowButton>
    </div>,
  ];
  return (
    <Card
      title={pluralise(rows.length, "redirect")}
      actions={
        <>
          <button className="link" onClick={() => save(rows, "csv")}>
            Export as CSV
          </button>
          <button className="link" onClick={() => save(rows, "redirects")}>
            Export as _redirects
          </button>
        </>
      }
    >
      <Input
        label="Search the redirects"
        type="search"
        hint={
          <span aria-live="polite">{wanted && `${pluralise(found.length, "redirect")} found`}</span>
        }
        value={search}
        onChange={(text) => {
          setSearch(text);
          setPage(0);
        }}
      />
      <Table
        name="Redirects"
        columns={["From", "To", "Kind", ""]}
        rows={found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(cellsOf)}
        empty={wanted ? "No redirect matches." : "There are no redirects yet."}
      />
      <Pager page={page} total={found.length} onChange={setPage} />
    </Card>
  );
}

function verdictOf(test: AddressTest): string {
  if (test.kind === "redirect") return `Redirects to ${test.location} with status ${test.status}.`;
  return test.kind === "page"
    ? `${test.path} is a live page. Nothing redirects it.`
    : `${test.path} does not exist, so visitors get the 404 page.`;
}

function AddressTester(): ReactNode {
  const [address, setAddress] = useState("");
  const [result, setResult] = useState<{ address: string; test: AddressTest }>();
  const { run, isBusy, error } = useAction();
  const submit = (): void =>
    run(async () => setResult({ address, test: await client.testAddress(address) }));
  return (
    <Card title="Test an address">
      <Form className="inline" onSubmit={submit}>
        <Input
          label="Address to test"
          isLabelHidden
          placeholder="/pricing"
          required
          value={address}
          onChange={setAddress}
        />
        <button className="button quiet" aria-busy={isBusy}>
          Test
        </button>
      </Form>
      <Failure error={error} />
      <output className="notice">{result?.address === address && verdictOf(result.test)}</output>
    </Card>
  );
}
