import * as z from "zod";
import { DAY } from "#domain/time.ts";
import type { Run } from "../exchange.ts";
import { readToken, signToken } from "../http/signed-tokens.ts";

const REPORT_LINK_LIFETIME = DAY;

export async function reportToken(run: Run): Promise<string> {
  return signToken(run, "report", {}, REPORT_LINK_LIFETIME);
}

/** It never expires: an old email's link must still work. */
export async function unsubscribeLink(run: Run, origin: string, email: string): Promise<string> {
  return `${origin}${(await run.reader.site(run)).release.links.unsubscribe}?token=${await signToken(run, "unsubscribe", { email })}`;
}

export async function emailInLink(run: Run, token: string | null): Promise<string | undefined> {
  return (await readToken(run, "unsubscribe", token, z.object({ email: z.string() })))?.email;
}
