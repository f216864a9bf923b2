import type { ReactNode } from "react";
import type { ArmReport, ExperimentReport, Reports } from "#domain/operator/api.ts";
import { share } from "#domain/reports/table.ts";
import { describeGoal, formatLift, formatValue, listRunNotes } from "#domain/reports/words.ts";
import { Card, TwoLines } from "../../components/layout.tsx";
import { formatCount, formatDay, formatNumber } from "../../text/format.ts";
import { Amounts, ExportButton, WideTable } from "./breakdown.tsx";

const STATUSES = {
  running: ["Running", "live"],
  stopped: ["Not running", "ended"],
  replaced: ["Earlier run", "ended"],
};
/** The lift at the edges of the drawing. A wider range runs off them. */
const WIDEST_LIFT = 1;

export function Experiments({ report }: { report: Reports }): ReactNode {
  return report.experiments.map((run) => {
    const [status, look] = STATUSES[run.status];
    const days =
      run.firstDay &&
      run.lastDay &&
      ` The whole run, ${formatDay(run.firstDay)} to ${formatDay(run.lastDay)}.`;
    return (
      <Card
        key={run.run}
        title={`Experiment: ${run.id}${run.status === "replaced" ? ` (run ${run.run})` : ""}`}
        lead={`Consenting visitors who saw ${run.path}, each counted once. The goal is ${describeGoal(run)}.${days ?? ""}`}
        actions={<span className={`badge ${look}`}>{status}</span>}
      >
        <p className={run.isSplitOff ? "notice warning" : run.leader ? "notice good" : "notice"}>
          <strong>{run.verdict}</strong> {listRunNotes(run).join(" ")}
        </p>
        <Arms {...run} />
        <div className="actions table-foot">
          <ExportButton report={report} name="experiments" />
        </div>
      </Card>
    );
  });
}

function Arms({ id, arms }: ExperimentReport): ReactNode {
  const ends = arms.flatMap(({ lift }) => (lift ? [-lift.low, lift.high] : []));
  const reach = Math.min(WIDEST_LIFT, 1.1 * Math.max(0.1, ...ends));
  const weights = arms.reduce((sum, { weight }) => sum + weight, 0);
  const hasOrders = arms.some(({ orders }) => orders > 0);
  const headings = ["Arm", "Visitors", "Conversions", "Rate", "Lift", "Likely range (95%)"];
  return (
    <WideTable name={`Arms of ${id}`}>
      <thead>
        <tr>
          {[...headings, ...(hasOrders ? ["Revenue"] : []), "In this period"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {arms.map((arm) => (
          <tr key={arm.name}>
            <th scope="row">
              <TwoLines
                first={arm.name}
                second={`${arm.page}, for ${formatValue(arm.weight / weights, "share")}`}
              />
            </th>
            <td>{formatNumber(arm.visitors)}</td>
            <td>{formatNumber(arm.conversions)}</td>
            <td>{formatValue(share(arm.conversions, arm.visitors), "share")}</td>
            <td>{formatLift(arm)[0]}</td>
            <td>
              <LiftRange lift={arm.lift} reach={reach} /> {formatLift(arm)[1] || "–"}
            </td>
            {hasOrders && (
              <td>
                <Amounts value={arm.revenue} kind="money" />
              </td>
            )}
            <td className="fine">
              <div>{formatCount(arm.views, "view")}</div>{" "}
              <div>{formatCount(arm.checkoutClicks, "checkout click")}</div>
            </td>
          </tr>
        ))}
      </tbody>
    </WideTable>
  );
}

/** The range around a line for no difference. It has a colour once it is clear of that line. */
function LiftRange({ lift, reach }: { lift: ArmReport["lift"]; reach: number }): ReactNode {
  if (!lift) return null;
  const along = (value: number): number => 50 + 50 * Math.max(-1, Math.min(1, value / reach));
  const direction = lift.low > 0 ? "up" : lift.high < 0 ? "down" : "";
  return (
    <span className={`lift-range ${direction}`}>
      <i style={{ left: `${along(lift.low)}%`, right: `${100 - along(lift.high)}%` }} />
    </span>
  );
}
