import { readdirSync, readFileSync, realpathSync, statSync, type Dirent } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import { MAX_TEXT_BYTES } from "#domain/content/compiler/documents.ts";
import { errorMessage } from "#domain/errors.ts";
import { decodeFile, type Guess } from "#domain/text/decode.ts";
import { UserError } from "../../user-error.ts";
import { Skip } from "./findings.ts";

const MAX_FILES = 50_000;
/** Installed packages and version control, which hold nothing of the blog. */
const FOREIGN = /^(\.git|node_modules)$/;

export interface SiteFile {
  /** From the site's root, with forward slashes. */
  path: string;
  /** On the disk, with every symbolic link followed. */
  real: string;
  size: number;
  modified: Date;
  /** Only for a picture that lies in a post's own text. */
  bytes?: Buffer;
}

export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest.split(sep)[0] !== ".." && !isAbsolute(rest);
}

/** The old site's files. Neither `../` nor a symbolic link leads out of it. */
export class SiteFolder {
  readonly root: string;
  /** How each file that is not UTF-8 was read, by its path. */
  readonly guesses = new Map<string, Guess>();

  constructor(root: string) {
    this.root = realpathSync(root);
  }

  /** A regular file within the site, or nothing. */
  find(path: string): SiteFile | undefined {
    try {
      const real = realpathSync(join(this.root, path));
      const stats = statSync(real);
      if (!stats.isFile() || !isInside(this.root, real)) return undefined;
      return { path: posix.join(".", path), real, size: stats.size, modified: stats.mtime };
    } catch {
      return undefined;
    }
  }

  readBytes(path: string, maxBytes = MAX_TEXT_BYTES): Buffer {
    const file = this.find(path);
    if (!file) throw new Skip("it is no regular file within the site");
    if (file.size > maxBytes) throw new Skip(`it is over ${Math.floor(maxBytes / 1e6)} MB`);
    try {
      return readFileSync(file.real);
    } catch (error) {
      throw new Skip(`it cannot be read: ${errorMessage(error)}`);
    }
  }

  readText(path: string): string {
    const { text, guess } = decodeFile(this.readBytes(path));
    if (guess) this.guesses.set(path, guess);
    return text;
  }

  /** What lies directly in a folder, by name. A folder that is missing is empty. */
  list(folder: string): Dirent[] {
    try {
      const real = realpathSync(join(this.root, folder));
      const entries = isInside(this.root, real) ? readdirSync(real, { withFileTypes: true }) : [];
      return entries.toSorted((one, other) => (one.name < other.name ? -1 : 1));
    } catch {
      return [];
    }
  }

  /** All files under a folder. A folder that is not entered is listed as if it were a file. */
  walk(folder: string, enters: (path: string) => boolean = () => true): string[] {
    const paths: string[] = [];
    const visit = (parent: string): void => {
      for (const entry of this.list(parent)) {
        const path = posix.join(parent, entry.name);
        if (entry.isDirectory() && !FOREIGN.test(entry.name) && enters(path)) visit(path);
        else if (paths.push(path) > MAX_FILES)
          throw new UserError(
            `${join(this.root, folder)} has over 50,000 files. Name the folder of the posts.`,
          );
      }
    };
    visit(folder);
    return paths;
  }
}
