/**
 * Serialises a document for storage. Redirects take one line each, because 50,000 indented ones
 * would come close to the size limit.
 */
export function serialiseDocument(json: unknown): string {
  const { redirects, ...rest }: { redirects?: unknown } =
    typeof json === "object" && json ? json : {};
  if (!Array.isArray(redirects) || redirects.length === 0)
    return `${JSON.stringify(json, undefined, 2)}\n`;
  const head = JSON.stringify(rest).slice(0, -1);
  const lines = redirects.map((rule) => JSON.stringify(rule)).join(",\n");
  return `${head}${head === "{" ? "" : ","}"redirects":[\n${lines}\n]}\n`;
}
