import { inProject, PROJECT_ROOT } from "#ops/project.ts";
import { prepareSite } from "../../support/prepare-site.ts";

const STATE = inProject(".cache", "test-state-project");

/** Puts the project's own site in the fixture's place. Content that does not compile stops the run. */
export default async function build({ provide }) {
  const content = await prepareSite(PROJECT_ROOT, STATE);
  const values = content.values.filter(([key]) => !key.startsWith("content:media:"));
  provide("content", { ...content, values });
  provide("state", STATE);
}
