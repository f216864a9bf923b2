import type { ReactNode } from "react";
import { SettingsScreen } from "../editing/settings-screen.tsx";
import { NumberField, PageField, SwitchField, TextField } from "../forms/fields.tsx";
import { Fields, ListField } from "../forms/groups.tsx";
import { Card } from "../components/layout.tsx";

const BLANK = {
  active: false,
  path: "/",
  arms: [
    { id: "control", weight: 50 },
    { id: "alternate", weight: 50 },
  ],
};

export function ExperimentsScreen(): ReactNode {
  return (
    <SettingsScreen
      name="experiments"
      lead="Show some visitors another page, and compare checkout clicks under Reports."
    >
      <Card
        title="Page tests"
        lead="One runs at a time. Visitors are shared between its arms by weight."
      >
        <ListField at="experiments" noun="experiment" blank={BLANK}>
          <SwitchField at="active" label="Running" />
          <Fields>
            <TextField at="id" label="Experiment name" />
            <PageField at="path" label="Page under test" />
          </Fields>
          <h3>Arms</h3>
          <ListField at="arms" noun="arm" blank={{ weight: 50 }} isCompact>
            <TextField at="id" label="Arm name" />
            <NumberField at="weight" label="Weight" />
            <PageField at="page" label="Page shown" placeholder="The page under test" />
          </ListField>
        </ListField>
      </Card>
    </SettingsScreen>
  );
}
