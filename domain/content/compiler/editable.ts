import { isIn, MEDIA_FOLDER, SOURCES } from "./documents.ts";
import { isInterface } from "./interface.ts";

/** A name that every file system takes, and that the loader does not skip as hidden or temporary. */
const PLAIN_NAME = /^(?![.#~ ])[^\\:*?"<>|\p{Cc}]+(?<![~. ])$/u;

/** Whether the console may change it. Drawings, the press kit and research are edited in a checkout. */
export function isEditable(file: string): boolean {
  const folders = [SOURCES.pages, SOURCES.articles, SOURCES.forms, MEDIA_FOLDER];
  return (
    (file === SOURCES.brand || isInterface(file) || folders.some((folder) => isIn(folder, file))) &&
    file.split("/").every((name) => PLAIN_NAME.test(name))
  );
}
