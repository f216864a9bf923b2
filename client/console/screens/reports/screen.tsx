import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import type { Reports } from "#domain/operator/api.ts";
import { client } from "../../api/client.ts";
import { RowButtons } from "../../components/button.tsx";
import { Select } from "../../components/inputs.tsx";
import { Card, Facts, Screen } from "../../components/layout.tsx";
import { ErrorNotice, Loaded } from "../../components/loaded.tsx";
import { Table } from "../../components/table.tsx";
import { reloadDocument } from "../../documents/queries.ts";
import { newEntry } from "../../editing/editors.tsx";
import { formatDay, formatNumber, formatPercent } from "../../text/format.ts";
import { choiceLabel, type Option } from "../../text/labels.ts";
import { RedirectEditor } from "../redirects/editor.tsx";
import { Arms, DailyChart, Ranking, sumCounts } from "./charts.tsx";

const PERIODS = ["7", "30", "90", "365"].map((days): Option => [days, `The last ${days} days`]);

export function ReportsScreen(): ReactNode {
  const [days, setDays] = useState("30");
  const reports = useQuery({
    queryKey: ["reports", days],
    queryFn: () => client.reports(Number(days)),
  });
  return (
    <Screen
      title="Reports"
      lead="The site's own anonymous counts, by UTC day. Previews are left out."
      actions={<Select label="Period" value={days} options={PERIODS} onChange={setDays} />}
    >
      <Loaded query={reports}>{(report) => <Report report={report} />}</Loaded>
    </Screen>
  );
}

function Report({ report }: { report: Reports }): ReactNode {
  const { viewsByDay, viewsByPage, checkoutClicks, consent, missingPaths, experiments } = report;
  const accepted = sumCounts(consent.filter(({ choice }) => choice === "accept"));
  const acceptance = consent.length > 0 ? formatPercent(accepted / sumCounts(consent)) : "–";
  return (
    <>
      <Facts
        large
        facts={[
          ["Page views", formatNumber(sumCounts(viewsByDay))],
          ["Checkout clicks", formatNumber(sumCounts(checkoutClicks))],
          ["Accepted all cookies", acceptance],
        ]}
      />
      <Card title="Page views" lead={`${formatDay(report.from)} to ${formatDay(report.to)}`}>
        <DailyChart days={viewsByDay} />
      </Card>
      <div className="pair">
        <Card title="Most viewed pages">
          <Ranking rows={viewsByPage} label={({ page }) => page} empty="No page views yet." />
        </Card>
        <div className="stack loose">
          <Card title="Checkout clicks by campaign">
            <Ranking
              rows={checkoutClicks}
              label={({ campaign }) => campaign || "Outside any sale"}
              empty="No checkout clicks yet."
            />
          </Card>
          <Card title="Consent choices">
            <Ranking
              rows={consent}
              label={({ choice }) => choiceLabel(choice)}
              hasShares
              empty="Nobody has chosen yet."
            />
          </Card>
        </div>
      </div>
      {experiments.map((experiment, at) => (
        <Card
          key={at}
          title={`Experiment: ${experiment.id}`}
          lead="Checkout clicks for each view of the tested page."
        >
          <Arms {...experiment} />
        </Card>
      ))}
      <MissingPaths paths={missingPaths} />
    </>
  );
}

function MissingPaths({ paths }: { paths: Reports["missingPaths"] }): ReactNode {
  const redirect = useMutation({
    mutationFn: async (from: string) =>
      newEntry(await reloadDocument("redirects"), "redirects", { from }),
  });
  return (
    <Card title="Missing pages" lead="The addresses that most often ended on the 404 page.">
      <ErrorNotice error={redirect.error} />
      <Table
        name="Missing pages"
        rows={paths}
        columns={{
          Address: ({ path }) => <strong>{path}</strong>,
          "Requests, all time": ({ count }) => formatNumber(count),
          "Last seen": ({ lastDay }) => formatDay(lastDay),
          Actions: ({ path }) => (
            <RowButtons
              subject={path}
              actions={{ "Redirect this": () => redirect.isPending || redirect.mutate(path) }}
            />
          ),
        }}
        empty="Nobody has asked for a missing page."
      />
      {redirect.data && <RedirectEditor edit={redirect.data} onClose={redirect.reset} />}
    </Card>
  );
}
