import { inProject } from "#ops/project.ts";

/** The made-up site that the engine's tests run on, laid out as the project's own folder is. */
export const FIXTURE_SITE = inProject("tests", "fixtures", "site");
