/** The first that fits counts: "permanent redirect" is the name of 308, but people mean 301. */
const STATUS_WORDS: readonly (readonly [RegExp, number])[] = [
  [/^(?:moved )?(?:perm|permanent(?:ly|e)?|dauerhaft)(?: redirect)?$/, 301],
  [/^(?:moved )?(?:temp|temporary|temporarily|temporär|temporaire|temporal)(?: redirect)?$/, 302],
  [/^found$/, 302],
  [/^see ?other$/, 303],
  [/^(?:rewrite|proxy)$/, 200],
  [/^not ?found$/, 404],
  [/^gone$/, 410],
];

/** Reads `301`, `301!`, `301.0`, `3.01E+02`, `301 Moved Permanently`, `HTTP 302` or `temporary`. */
export function readStatus(written: string): number | undefined {
  const text = written.normalize("NFKC");
  if (/^\d\.\d\d0*e\+?0?2$/i.test(text)) return Number(text);
  const code = /^(?:[a-z ]+[ (=]|')?([1-5]\d\d)(?:[.,]0+)?(?:!|\)|\s+[^\d/]+)?$/i.exec(text)?.[1];
  if (code) return Number(code);
  const words = text.toLowerCase().replace(/[\s_-]+/g, " ");
  return STATUS_WORDS.find(([pattern]) => pattern.test(words))?.[1];
}

/** Reads a yes or a no, as spreadsheets in several languages write them. */
export function readFlag(text: string): boolean | undefined {
  if (/^(?:true|yes|y|x|1|on|enabled|active|wahr|ja|vrai|oui|verdadero|sí)$/i.test(text))
    return true;
  if (/^(?:false|no|n|0|off|disabled|inactive|falsch|nein|faux|non|falso)$/i.test(text))
    return false;
  return undefined;
}
