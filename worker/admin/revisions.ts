import type { DocumentName } from "#domain/config/documents.ts";
import { HISTORY_PAGE, type Revision } from "#domain/operator/api.ts";
import { sha256 } from "../http/sha256.ts";

/** In characters, of three bytes at most, within a row's 2 MB. */
const CHUNK_LENGTH = 600_000;
const COLUMNS =
  "name, revision, source, author, note, hash, created_at AS createdAt, published_at AS publishedAt";

export interface RevisionRow extends Revision {
  hash: string;
}

/** The history of the configuration documents, in D1. */
export class Revisions {
  readonly #database: D1Database;

  constructor(database: D1Database) {
    this.#database = database;
  }

  async latest(name: DocumentName): Promise<RevisionRow | null> {
    const query = `SELECT ${COLUMNS} FROM revisions WHERE name = ? ORDER BY revision DESC LIMIT 1`;
    return this.#database.prepare(query).bind(name).first();
  }

  async find(name: DocumentName, revision: number): Promise<RevisionRow | null> {
    return this.#database
      .prepare(`SELECT ${COLUMNS} FROM revisions WHERE name = ? AND revision = ?`)
      .bind(name, revision)
      .first();
  }

  async list(name: DocumentName | undefined, offset: number): Promise<RevisionRow[]> {
    const query = `SELECT ${COLUMNS} FROM revisions WHERE ?1 IS NULL OR name = ?1 ORDER BY created_at DESC, revision DESC, name LIMIT ?2 OFFSET ?3`;
    return (
      await this.#database
        .prepare(query)
        .bind(name ?? null, HISTORY_PAGE, offset)
        .all<RevisionRow>()
    ).results;
  }

  /** The revisions that had this very text. */
  async withHash(name: DocumentName, hash: string): Promise<RevisionRow[]> {
    const query = `SELECT ${COLUMNS} FROM revisions WHERE name = ? AND hash = ?`;
    return (await this.#database.prepare(query).bind(name, hash).all<RevisionRow>()).results;
  }

  async text(name: DocumentName, revision: number): Promise<string> {
    const query =
      "SELECT text FROM revision_chunks WHERE name = ? AND revision = ? ORDER BY position";
    return (await this.#database.prepare(query).bind(name, revision).raw<[string]>())
      .flat()
      .join("");
  }

  /** Gives false when someone else has taken that revision's number. */
  async add(
    { name, revision, source, author, note, createdAt, publishedAt }: Revision,
    text: string,
  ): Promise<boolean> {
    const chunk = this.#database.prepare(
      "INSERT INTO revision_chunks (name, revision, position, text) VALUES (?, ?, ?, ?)",
    );
    try {
      await this.#database.batch([
        this.#database
          .prepare(
            "INSERT INTO revisions (name, revision, source, author, note, hash, created_at, published_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
          )
          .bind(name, revision, source, author, note, await sha256(text), createdAt, publishedAt),
        ...splitIntoChunks(text).map((part, position) =>
          chunk.bind(name, revision, position, part),
        ),
      ]);
      return true;
    } catch (error) {
      if (String(error).includes("UNIQUE constraint")) return false;
      throw error;
    }
  }

  /** Whether a restore has emptied this document's history and not yet finished it. */
  async isRestoring(name: DocumentName, now: number): Promise<boolean> {
    const query = "SELECT 1 FROM restoring WHERE name = ? AND until > ?";
    return (await this.#database.prepare(query).bind(name, now).first()) !== null;
  }

  async markPublished(name: DocumentName, revision: number, time: number | null): Promise<void> {
    await this.#database
      .prepare("UPDATE revisions SET published_at = ? WHERE name = ? AND revision = ?")
      .bind(time, name, revision)
      .run();
  }
}

function splitIntoChunks(text: string): string[] {
  const chunks: string[] = [];
  for (let start = 0; start < text.length;) {
    // Half of a surrogate pair would not survive the trip.
    const end =
      start + CHUNK_LENGTH - (/[\uD800-\uDBFF]/.test(text[start + CHUNK_LENGTH - 1] ?? "") ? 1 : 0);
    chunks.push(text.slice(start, end));
    start = end;
  }
  return chunks;
}
