import { decodeString } from "micromark-util-decode-string";

/** Reads every character reference of HTML, such as `&eacute;`. */
export const decodeEntities = (text: string): string => text.replace(/&#?\w+;/g, decodeString);
