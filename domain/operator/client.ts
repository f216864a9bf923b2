import type { DocumentName } from "../config/documents.ts";
import * as api from "./api.ts";
import type { Problem } from "../problems.ts";

/** The API refused a call. `problems` name the fields at fault. */
export class OperatorError extends Error {
  readonly status: number;
  readonly problems: string[];
  /** The same problems, for programs. */
  readonly issues: Problem[];

  constructor(status: number, message: string, problems: string[] = [], issues: Problem[] = []) {
    super(message);
    this.status = status;
    this.problems = problems;
    this.issues = issues;
  }
}

/** Makes the request. The console adds nothing to it, and the command line its origin and credentials. */
export type Transport = (
  path: string,
  init: { method: string; headers: Record<string, string>; body: string | null },
) => Promise<{ status: number; text(): Promise<string> }>;

export interface SaveOptions {
  /** The revision that the edit started from. A save from an older one is refused with 409. */
  baseRevision: number;
  note?: string;
  /** Checks and compares, and saves nothing. */
  dryRun?: boolean;
  /** Lets a redirect hide a live page. */
  allowHiding?: boolean;
}

export interface PreviewOptions {
  path?: string | undefined;
  time?: number | undefined;
  country?: string | undefined;
  language?: string | undefined;
  arm?: string | undefined;
  hours?: number | undefined;
}

type Query = Record<string, string | number | null | undefined>;

/** Every call of the operator API, for the console and the command line alike. */
export class OperatorClient {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  signIn = (token: string, name: string): Promise<object> =>
    this.#call("POST", "/session", { token, name });
  signOut = (): Promise<object> => this.#call("DELETE", "/session");
  status = (): Promise<api.Status> => this.#get("/status");

  /** Also records an edit made straight in KV, and retries a pending publication. */
  document = (name: DocumentName): Promise<api.StoredDocument> => this.#get(`/config/${name}`);
  save = (name: DocumentName, text: string, options: SaveOptions): Promise<api.SaveResult> =>
    this.#call("PUT", `/config/${name}`, { text, ...options });
  restore = (name: DocumentName, revision: number, options: SaveOptions): Promise<api.SaveResult> =>
    this.#call("POST", `/config/${name}/revisions/${revision}/restore`, options);
  revision = (name: DocumentName, revision: number): Promise<api.RevisionDetail> =>
    this.#get(`/config/${name}/revisions/${revision}`);
  /** The newest first, a hundred at a time. */
  history = (
    query: { name?: DocumentName | undefined; offset?: number } = {},
  ): Promise<api.Revision[]> => this.#get("/history", query);

  importRedirects = (text: string, options: SaveOptions): Promise<api.ImportResult> =>
    this.#call("POST", "/redirects/import", { text, ...options });
  testAddress = (address: string): Promise<api.AddressTest> =>
    this.#get("/redirects/test", { address });
  languages = (): Promise<api.LanguageCoverage[]> => this.#get("/languages");
  preview = (options: PreviewOptions): Promise<api.PreviewLink> =>
    this.#call("POST", "/preview", options);

  // What names a person goes in a body, since addresses are logged.
  leads = (
    query: {
      search?: string | undefined;
      form?: string | undefined;
      cursor?: string | null;
      limit?: number;
    } = {},
  ): Promise<api.LeadPage> => this.#call("POST", "/leads/search", query);
  personalData = (email: string): Promise<api.PersonalData> =>
    this.#call("POST", "/people/export", { email });
  erase = (email: string): Promise<api.Erasure> => this.#call("POST", "/people/erase", { email });
  unsubscribeLink = (email: string): Promise<{ url: string }> =>
    this.#call("POST", "/people/unsubscribe-link", { email });
  consentRecord = (id: string): Promise<api.ConsentRecord> =>
    this.#get(`/consent-records/${encodeURIComponent(id)}`);
  reports = (days: number): Promise<api.Reports> => this.#get("/reports", { days });

  backupPage = (table: api.BackupTable, cursor: string | null): Promise<api.BackupPage> =>
    this.#get(`/backup/${table}`, { cursor });
  /** Empties every table. Without `replace`, it is refused if one holds anything but seeds. */
  beginRestore = (replace: boolean): Promise<object> =>
    this.#call("POST", "/restore/begin", { replace });
  restoreRows = (table: api.BackupTable, rows: api.BackupRow[]): Promise<object> =>
    this.#call("POST", `/restore/tables/${table}`, { rows });
  /** Publishes a document's newest restored revision to KV. */
  finishRestore = (name: DocumentName): Promise<{ publication: api.Publication }> =>
    this.#call("POST", `/restore/config/${name}`, {});

  #get<Result>(path: string, query: Query = {}): Promise<Result> {
    const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
      (value ?? "") === "" ? [] : [[name, String(value)]],
    );
    return this.#call("GET", given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path);
  }

  async #call<Result>(method: string, path: string, body?: object): Promise<Result> {
    const headers = { Accept: "application/json", "Content-Type": "application/json" };
    const response = await this.#transport(api.OPERATOR_API + path, {
      method,
      headers,
      body: body ? JSON.stringify(body) : null,
    });
    const { status } = response;
    const answer = await response
      .text()
      .then(JSON.parse)
      .catch(() => null);
    if (typeof answer?.error === "string" && status >= 400)
      throw new OperatorError(status, answer.error, answer.problems, answer.issues);
    if (!answer || typeof answer !== "object" || status >= 300)
      throw new OperatorError(status, `The answer (${status}) is not the operator API's.`);
    return answer;
  }
}
