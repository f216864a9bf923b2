import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import * as z from "zod";
import { errorMessage } from "#domain/errors.ts";
import { parseJson } from "#domain/text/json.ts";
import { inProject, PROJECT_ROOT } from "./project.ts";
import { UserError } from "./user-error.ts";

const WRANGLER = inProject("node_modules", "wrangler", "bin", "wrangler.js");

type Variables = Record<string, string>;

/** Runs a Wrangler command that asks nothing, and gives its output. */
export async function runWrangler(
  args: readonly string[],
  variables?: Variables,
  encoding: BufferEncoding = "utf8",
): Promise<string> {
  const run = promisify(execFile)(process.execPath, [WRANGLER, ...args], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...variables },
    maxBuffer: 512 * 1024 * 1024,
    encoding: "buffer",
  });
  run.child.stdin?.end();
  try {
    return (await run).stdout.toString(encoding);
  } catch (error) {
    throw new UserError(
      `wrangler ${args.join(" ")} failed.\n${errorMessage(error).replace(/^Command failed.*\n/, "")}`,
    );
  }
}

export type RunWrangler = typeof runWrangler;

/** Starts a Wrangler command in the terminal, where it can report and ask. */
export function startWrangler(args: readonly string[], variables: Variables): ChildProcess {
  const env = { ...process.env, ...variables };
  return spawn(process.execPath, [WRANGLER, ...args], { cwd: PROJECT_ROOT, env, stdio: "inherit" });
}

export async function showWrangler(args: readonly string[], variables: Variables): Promise<void> {
  const [code] = await once(startWrangler(args, variables), "exit");
  if (code !== 0) throw new UserError(`wrangler ${args[0]} failed: see its message above.`);
}

/** The JSON list that a command prints, less any notice around it. */
export async function listFromWrangler<Item>(
  run: RunWrangler,
  args: readonly string[],
  item: z.ZodType<Item>,
): Promise<Item[]> {
  const output = await run(args);
  const { value } = parseJson(z.array(item), /^\[(\]|\r?\n[^]*^\])/m.exec(output)?.[0] ?? "");
  if (!value) throw new UserError(`wrangler ${args.join(" ")} printed no list.\n${output}`);
  return value;
}

// Loose, so that it can be written out again whole.
const configSchema = z.looseObject({
  name: z.string(),
  kv_namespaces: z.array(z.looseObject({ binding: z.string(), id: z.string().optional() })),
  d1_databases: z.array(
    z.looseObject({
      binding: z.string(),
      database_name: z.string().optional(),
      database_id: z.string().optional(),
    }),
  ),
});
export type WranglerConfig = z.output<typeof configSchema>;

export async function readWranglerConfig(): Promise<WranglerConfig> {
  const { experimental_readRawConfig: read } = await import("wrangler");
  try {
    return configSchema.parse(read({ config: inProject("wrangler.toml") }).rawConfig);
  } catch (error) {
    throw new UserError(`wrangler.toml cannot be read: ${errorMessage(error)}`);
  }
}
