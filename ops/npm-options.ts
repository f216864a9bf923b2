import { UserError } from "./user-error.ts";

/** Options without which a command would do something else, or do it elsewhere. */
const TARGET_OPTIONS = ["dry-run", "url", "remote", "persist-to", "zone"];

/** Without `--`, npm keeps an option for itself: `npm run deploy --dry-run` would really deploy. */
export function refuseSwallowedOptions(script: string, variables: NodeJS.ProcessEnv): void {
  const option = TARGET_OPTIONS.find((name) => variables[`npm_config_${name.replace("-", "_")}`]);
  if (option)
    throw new UserError(
      `npm kept --${option} for itself, so nothing was done. Put -- after the script's name: npm run ${script} -- …`,
    );
}
