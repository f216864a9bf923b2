import type { ReactNode } from "react";

interface DataTableProps {
  label: string;
  columns: readonly string[];
  /** Each row's first cell is its heading. */
  rows: readonly (readonly ReactNode[])[];
}

export function DataTable({ label, columns, rows }: DataTableProps): ReactNode {
  return (
    // It can scroll sideways on a phone, so the keyboard must be able to reach it.
    <div className="scroller" role="group" aria-label={label} tabIndex={0}>
      <table data-columns={columns.length}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
