import type { ReactNode } from "react";

/** More columns than this do not fit a phone, where each row then becomes a block. */
const NARROW = 4;

export interface FigureRow {
  key: string;
  name: ReactNode;
  /** Drawn behind the name, from 0 to 1. */
  share?: number;
  /** One for each heading but the first. */
  cells: ReactNode[];
}

export function FigureTable(props: {
  name: string;
  headings: string[];
  rows: FigureRow[];
}): ReactNode {
  const { name, headings, rows } = props;
  return (
    // A table that is too wide scrolls by itself, and takes the focus for those without a pointer.
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <div className="scroller" role="group" aria-label={name} tabIndex={0}>
      <table
        className={headings.length > NARROW ? "figure-table many" : "figure-table"}
        aria-label={name}
      >
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key}>
              <th scope="row">
                <i style={{ inlineSize: `${100 * (row.share ?? 0)}%` }} />
                {row.name}
              </th>
              {headings.slice(1).map((heading, at) => (
                <td key={heading} data-column={heading}>
                  {row.cells[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
