import { useState, type CSSProperties, type ReactNode } from "react";
import type { Reports } from "#domain/operator/api.ts";
import { formatTableCsv } from "#domain/reports/csv.ts";
import type { Column, ReportTable, Row, Value } from "#domain/reports/table.ts";
import { TABLES, type TableName } from "#domain/reports/tables.ts";
import { formatValue, listEarnings } from "#domain/reports/words.ts";
import { download } from "../../browser/download.ts";
import { Button } from "../../components/button.tsx";
import { formatNumber } from "../../text/format.ts";
import { Change } from "./change.tsx";

const FIRST_ROWS = 8;

export function ExportButton({ report, name }: { report: Reports; name: TableName }): ReactNode {
  const table = TABLES[name](report);
  const save = (): void =>
    download(`${name}-${report.from}-${report.to}.csv`, formatTableCsv(table));
  return (
    <Button link aria-label={`Export as CSV: ${table.title}`} onClick={save}>
      Export as CSV
    </Button>
  );
}

export function Tabs<Choice extends string>(props: {
  choices: [label: string, choice: Choice][];
  chosen: Choice;
  onChoose: (choice: Choice) => void;
}): ReactNode {
  const { choices, chosen, onChoose } = props;
  return (
    <div className="tabs">
      {choices.map(([label, choice]) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

interface BreakdownProps {
  report: Reports;
  /** The tables to choose from, by the words on their buttons. */
  tables: Record<string, TableName>;
  /** Shows only so many of a table's columns. The export has them all. */
  columns?: number;
  empty: string;
  action?: (row: Row) => ReactNode;
}

/** One of several tables, with its largest rows first and the rest on request. */
export function Breakdown({ report, tables, columns, empty, action }: BreakdownProps): ReactNode {
  const choices = Object.entries(tables);
  const [name = "totals", choose] = useState(choices[0]?.[1]);
  const [isWhole, setWhole] = useState(false);
  const table = TABLES[name](report);
  const { rows } = table;
  const shown = { ...table, columns: table.columns.slice(0, columns) };
  return (
    <>
      {choices.length > 1 && <Tabs choices={choices} chosen={name} onChoose={choose} />}
      {rows.length === 0 ? (
        <p className="empty">{empty}</p>
      ) : (
        <>
          <Figures {...shown} rows={isWhole ? rows : rows.slice(0, FIRST_ROWS)} action={action} />
          <div className="actions table-foot">
            {rows.length > FIRST_ROWS && (
              <Button link aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
                {isWhole ? "Show fewer" : `Show all ${formatNumber(rows.length)}`}
              </Button>
            )}
            <ExportButton report={report} name={name} />
          </div>
        </>
      )}
    </>
  );
}

/** A wide table scrolls by itself on a phone, so it takes the focus for those without a pointer. */
export function WideTable({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <div className="scroller" role="group" aria-label={name} tabIndex={0}>
      <table className="figure-table" aria-label={name}>
        {children}
      </table>
    </div>
  );
}

export function Amounts({ value, kind }: { value: Value; kind: Column["kind"] }): ReactNode {
  if (!Array.isArray(value) || value.length === 0) return formatValue(value, kind);
  return listEarnings(value).map((amount) => <div key={amount}>{amount}</div>);
}

const readFirst = (values: Value[] = []): number => (typeof values[0] === "number" ? values[0] : 0);

/** Each row's first figure is drawn behind its name, and compared with the period before. */
function Figures(props: ReportTable & { action: BreakdownProps["action"] }): ReactNode {
  const { title, subject, columns, rows, action } = props;
  const isCompared = rows.some(({ before }) => before);
  const largest = Math.max(1, ...rows.map(({ values }) => readFirst(values)));
  const headings = columns.map((column) => column.title);
  const bar = ({ values }: Row): CSSProperties => ({
    inlineSize: `${(100 * readFirst(values)) / largest}%`,
  });
  return (
    <WideTable name={title}>
      <thead>
        <tr>
          {[subject, ...(isCompared ? headings.toSpliced(1, 0, "Change") : headings)].map(
            (heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ),
          )}
          {action && (
            <th scope="col">
              <span className="unseen">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const [first, ...rest] = columns.map((column, at) => (
            <td key={column.title}>
              <Amounts value={row.values[at] ?? null} kind={column.kind} />
            </td>
          ));
          return (
            <tr key={row.name}>
              <th scope="row">
                <i style={bar(row)} />
                <bdi>{row.label}</bdi>
              </th>
              {first}
              {isCompared && (
                <td title={`${formatNumber(readFirst(row.before))} in the period before`}>
                  <Change now={readFirst(row.values)} before={readFirst(row.before)} />
                </td>
              )}
              {rest}
              {action && <td>{action(row)}</td>}
            </tr>
          );
        })}
      </tbody>
    </WideTable>
  );
}
