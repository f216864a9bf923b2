import { Component, type ReactNode } from "react";
import { errorMessage } from "#domain/errors.ts";
import { Button } from "./button.tsx";
import { Screen } from "./layout.tsx";

/** Catches a screen's failure, so that the menu still works and a bad change can be restored. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: errorMessage(error) };
  }

  override render(): ReactNode {
    const { cause } = this.state;
    if (cause === undefined) return this.props.children;
    return (
      <Screen
        title="This screen cannot be shown"
        lead={`Check your connection and reload. If it began with a change, restore the revision before it under History. (${cause})`}
        actions={<Button onClick={() => location.reload()}>Reload</Button>}
      />
    );
  }
}
