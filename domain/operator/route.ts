import * as z from "zod";

export interface RouteInput {
  /** The path's `:names`. A value that does not fit is a 404. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodObject;
  /** The body's limit in bytes, where the default is too small. */
  maxBytes?: number;
}

export interface Route<Result = object> extends RouteInput {
  /** The method, and the path under `/admin/api`. */
  request: `${"GET" | "POST" | "PUT" | "DELETE"} /${string}`;
  answer: z.ZodType<Result>;
}

export function route<Result, Schemas extends RouteInput>(
  request: Route["request"],
  answer: z.ZodType<Result>,
  input: Schemas,
): Omit<Route<Result>, keyof RouteInput> & Schemas {
  return { request, answer, ...input };
}

/** Names the type of an answer. Answers are not checked at run time. */
export const answers = z.custom;
