import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLaunch } from "../documents/launches.ts";
import { LaunchTiming } from "./launch-state.tsx";

/** Stands on a screen whose edits go into a launch. */
export function LaunchBar({ id }: { id: string }): ReactNode {
  const launch = useLaunch(id);
  return (
    <aside className="actions launch-bar" aria-label="Launch">
      <p>
        <strong>You are working in {launch?.name ?? "a launch"}.</strong> What you save here waits
        for the launch.{" "}
        {launch && (
          <>
            <LaunchTiming {...launch} />.
          </>
        )}
      </p>
      <Link className="button quiet small" href={`/launches/${id}`}>
        Back to the launch
      </Link>
    </aside>
  );
}
