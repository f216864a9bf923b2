import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync } from "node:fs";
import { parseEnv } from "node:util";
import type { Guess } from "#domain/text/decode.ts";
import { inProject } from "./project.ts";
import { readTextFile } from "./text-file.ts";
import { UserError } from "./user-error.ts";

/** The secrets that need no outside account, and so can be generated. */
export const GENERATED_SECRETS = [
  "ADMIN_TOKEN",
  "SIGNING_SECRET",
  "WEBHOOK_SECRET",
  "ORDER_SECRET",
] as const;

const LOCAL_FILE = inProject(".dev.vars");

export function newSecret(name: (typeof GENERATED_SECRETS)[number]): string {
  return name === "WEBHOOK_SECRET" || name === "ORDER_SECRET"
    ? `whsec_${randomBytes(32).toString("base64")}`
    : randomBytes(32).toString("base64url");
}

/** By default the local Worker's secrets and variables, from `.dev.vars`. */
export function readLocalSecrets(file = LOCAL_FILE): Record<string, string | undefined> {
  // A line of this file must not be printed.
  const tell = ({ encoding }: Guess): void =>
    console.error(`${file} is not UTF-8, so it was read as ${encoding}.`);
  return existsSync(file) ? parseEnv(readTextFile(file, tell)) : {};
}

export function ensureLocalSecrets(): Record<string, string | undefined> {
  const stored = readLocalSecrets();
  const lines = GENERATED_SECRETS.filter((name) => stored[name] === undefined).map(
    (name) => `${name}=${newSecret(name)}\n`,
  );
  if (lines.length > 0) appendFileSync(LOCAL_FILE, `\n${lines.join("")}`, { mode: 0o600 });
  return readLocalSecrets();
}

/** A file for Wrangler's --env-file, which has no escape for a quotation mark and expands `$`. */
export function environmentFile(variables: Record<string, string | undefined>): string {
  const lines = Object.entries(variables).map(([name, value = ""]) => {
    const mark = ["'", "`", '"'].find((candidate) => !value.includes(candidate));
    if (!mark)
      throw new UserError(`${name} holds all three kinds of quotation mark. Leave one out.`);
    return `${name}=${mark}${value.replaceAll("$", "\\$")}${mark}\n`;
  });
  return lines.join("");
}
