import type { OperatorClient } from "#domain/operator/client.ts";
import type { Launch } from "#domain/operator/content-api.ts";
import { UserError } from "../user-error.ts";
import { unknownNameError } from "./arguments.ts";

/** By its id, or by its name in any case. */
export async function findLaunch(client: OperatorClient, typed: string): Promise<Launch> {
  const launches = await client.call("launches", {});
  const wanted = typed.trim().toLowerCase();
  const found = launches.filter(({ id, name }) => id === typed || name.toLowerCase() === wanted);
  const [launch] = found;
  if (!launch)
    throw unknownNameError(
      "launch",
      typed,
      launches.map(({ name }) => name),
    );
  if (found.length === 1) return launch;
  const ids = found.map(({ id, state }) => `${id} (${state})`).join(", ");
  throw new UserError(`Several launches are called "${typed}". Give the id of one: ${ids}.`);
}
