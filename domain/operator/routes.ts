import * as z from "zod";
import { DOCUMENT_NAMES } from "../config/documents.ts";
import { countryCode, timestamp } from "../config/fields.ts";
import { FORM_NAMES } from "../forms/definitions.ts";
import { normaliseEmail } from "../forms/schemas.ts";
import * as api from "./api.ts";

export interface Route {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** Under `/admin/api`. */
  path: string;
  /** The path's `:names`. A value that does not fit is a 404. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodObject;
  /** The body's limit in bytes, where the default is too small. */
  maxBytes?: number;
  answer: z.ZodType<object>;
}

/** Names the type of an answer. Answers are not checked at run time. */
const answers = z.custom;

const documentName = z.object({
  name: z.enum(DOCUMENT_NAMES, `Expected one of the documents ${DOCUMENT_NAMES.join(", ")}.`),
});
const revisionName = documentName.extend({ revision: z.coerce.string<number>() });
const tableName = z.object({
  table: z.enum(api.BACKUP_TABLES, `Expected one of the tables ${api.BACKUP_TABLES.join(", ")}.`),
});

const saveOptions = z.object({
  /** The revision that the edit started from. A save from an older one is refused with 409. */
  baseRevision: z.int().nonnegative(),
  note: z.string().trim().max(500).default(""),
  /** Checks and compares, and saves nothing. */
  dryRun: z.boolean().default(false),
  /** Lets a redirect hide a live page. */
  allowHiding: z.boolean().default(false),
});

/** The limit fits the largest document with every quotation mark escaped. */
const savesText = {
  body: saveOptions.extend({ text: z.string() }),
  maxBytes: 2 * api.MAX_DOCUMENT_BYTES,
};

/** In a body rather than a query, since addresses of requests are logged. */
const person = z.object({
  email: z
    .string()
    .transform(normaliseEmail)
    .pipe(z.string().regex(/^\S+@\S+$/, "expected an email address")),
});

export const backupCell = z.union([z.string(), z.number(), z.null()]);

/** The operator API. The Worker validates by this table, and the client takes its types from it. */
export const ROUTES = {
  signIn: {
    method: "POST",
    path: "/session",
    body: z.object({
      token: z.string().trim(),
      name: z.string().trim().max(api.MAX_OPERATOR_NAME).optional(),
    }),
    maxBytes: 4096,
    answer: answers<object>(),
  },
  signOut: { method: "DELETE", path: "/session", answer: answers<object>() },
  status: { method: "GET", path: "/status", answer: answers<api.Status>() },
  languages: { method: "GET", path: "/languages", answer: answers<api.LanguageCoverage[]>() },

  document: {
    method: "GET",
    path: "/config/:name",
    params: documentName,
    answer: answers<api.StoredDocument>(),
  },
  save: {
    method: "PUT",
    path: "/config/:name",
    params: documentName,
    ...savesText,
    answer: answers<api.SaveResult>(),
  },
  revision: {
    method: "GET",
    path: "/config/:name/revisions/:revision",
    params: revisionName,
    answer: answers<api.RevisionDetail>(),
  },
  restore: {
    method: "POST",
    path: "/config/:name/revisions/:revision/restore",
    params: revisionName,
    body: saveOptions,
    answer: answers<api.SaveResult>(),
  },
  history: {
    method: "GET",
    path: "/history",
    query: z.object({
      name: z.enum(DOCUMENT_NAMES).optional(),
      offset: z.coerce.number<number>().int().nonnegative().default(0),
    }),
    answer: answers<api.Revision[]>(),
  },

  importRedirects: {
    method: "POST",
    path: "/redirects/import",
    ...savesText,
    answer: answers<api.ImportResult>(),
  },
  testAddress: {
    method: "GET",
    path: "/redirects/test",
    query: z.object({ address: z.string().trim().max(4000) }),
    answer: answers<api.AddressTest>(),
  },
  preview: {
    method: "POST",
    path: "/preview",
    body: z.object({
      path: z.string().trim().default("/"),
      time: timestamp.optional(),
      country: countryCode.optional(),
      language: z.string().optional(),
      arm: z.string().optional(),
      hours: z.number().positive().max(720).default(24),
    }),
    answer: answers<api.PreviewLink>(),
  },

  leads: {
    method: "POST",
    path: "/leads/search",
    body: z.object({
      search: z.string().trim().max(200).default(""),
      form: z.string().pipe(z.enum(FORM_NAMES)).optional(),
      cursor: z
        .string()
        .regex(/^\d+\.\w+$/)
        .nullish(),
      limit: z.int().min(1).max(500).default(50),
    }),
    answer: answers<api.LeadPage>(),
  },
  personalData: {
    method: "POST",
    path: "/people/export",
    body: person,
    answer: answers<api.PersonalData>(),
  },
  erase: { method: "POST", path: "/people/erase", body: person, answer: answers<api.Erasure>() },
  unsubscribeLink: {
    method: "POST",
    path: "/people/unsubscribe-link",
    body: person,
    answer: answers<{ url: string }>(),
  },
  consentRecord: {
    method: "GET",
    path: "/consent-records/:id",
    params: z.object({ id: z.string() }),
    answer: answers<api.ConsentRecord>(),
  },
  reports: {
    method: "GET",
    path: "/reports",
    query: z.object({ days: z.coerce.number<number>().int().min(1).max(366).default(30) }),
    answer: answers<api.Reports>(),
  },

  backupPage: {
    method: "GET",
    path: "/backup/:table",
    params: tableName,
    query: z.object({ cursor: z.string().nullish() }),
    answer: answers<api.BackupPage>(),
  },
  beginRestore: {
    method: "POST",
    path: "/restore/begin",
    body: z.object({ replace: z.boolean().default(false) }),
    answer: answers<object>(),
  },
  restoreRows: {
    method: "POST",
    path: "/restore/tables/:table",
    params: tableName,
    body: z.object({ rows: z.array(z.record(z.string(), backupCell)).min(1) }),
    maxBytes: 8_000_000,
    answer: answers<object>(),
  },
  finishRestore: {
    method: "POST",
    path: "/restore/config/:name",
    params: documentName,
    answer: answers<{ publication: api.Publication }>(),
  },
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

type Part<Name extends RouteName, Key extends keyof Route> =
  (typeof ROUTES)[Name] extends Record<Key, infer Schema> ? Schema : z.ZodUnknown;

/** What a caller gives: the path's names and the query or body, in one object. */
export type Arguments<Name extends RouteName> = z.input<Part<Name, "params">> &
  z.input<Part<Name, "query">> &
  z.input<Part<Name, "body">>;
/** The same as a handler gets it: checked, and with its defaults. */
export type Input<Name extends RouteName> = z.output<Part<Name, "params">> &
  z.output<Part<Name, "query">> &
  z.output<Part<Name, "body">>;
export type Answer<Name extends RouteName> = z.output<(typeof ROUTES)[Name]["answer"]>;
