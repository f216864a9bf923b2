import { DEFAULT_STATE_FOLDER } from "../storage/local.ts";
import { reportFailure } from "../user-error.ts";
import { buildClient } from "./client.ts";
import { prepareLocalSite } from "./local-site.ts";
import { contentInputs, prepareOnce } from "./prepared.ts";

// Wrangler's build command. Under `wrangler dev` it runs again after each edit.
try {
  const isServing = process.env["WRANGLER_COMMAND"] === "dev";
  await buildClient(isServing || process.env["SITE_BUILD"] === "local");
  const folder = process.env["SITE_STATE_FOLDER"] ?? DEFAULT_STATE_FOLDER;
  if (isServing)
    await prepareOnce(folder, { inputs: contentInputs() }, () => prepareLocalSite(folder));
} catch (error) {
  reportFailure(error);
}
