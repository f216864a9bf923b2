import type * as z from "zod";
import { DOCUMENT_NAMES, type DocumentName } from "#domain/config/documents.ts";
import { listProblems } from "#domain/problems.ts";
import type { Exchange } from "../exchange.ts";
import { Refusal } from "../http/responses.ts";

/** A request from an operator who has shown credentials. */
export interface Call extends Exchange {
  author: string;
  /** The `:names` of the route's path. */
  parameters: Record<string, string>;
}

export const SMALL_BODY = 16 * 1024;

export function documentNameOf({ parameters }: Call): DocumentName {
  const name = DOCUMENT_NAMES.find((known) => known === parameters["name"]);
  if (!name) throw new Refusal(404, `Expected one of the documents ${DOCUMENT_NAMES.join(", ")}.`);
  return name;
}

export function queryOf<Query>({ url }: Call, schema: z.ZodType<Query>): Query {
  const { data, error } = schema.safeParse(Object.fromEntries(url.searchParams));
  if (error) throw new Refusal(422, "The request is not valid.", listProblems(error));
  return data;
}
