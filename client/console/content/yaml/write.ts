import { stringify } from "yaml";
import { isObject } from "../../documents/json.ts";

/** Without quotes wherever any reader of YAML would take the text as it is. */
function writeScalar(value: unknown, isInFlow: boolean): string {
  const isPlain =
    typeof value === "string" &&
    !(isInFlow && /[,[\]{}]/.test(value)) &&
    stringify(value, { lineWidth: 0 }) === `${value}\n` &&
    !value.includes("\n");
  return isPlain ? value : JSON.stringify(value);
}

/** On one line, such as `{ label: Plans, href: /plans }`. */
export function writeFlow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(writeFlow).join(", ")}]`;
  if (!isObject(value)) return writeScalar(value, true);
  const pairs = Object.entries(value).map(([key, one]) => `${writeFlow(key)}: ${writeFlow(one)}`);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

export const hasEntries = (value: unknown): boolean =>
  typeof value === "object" && value !== null && Object.keys(value).length > 0;

/** Its first line is not indented, and the others start with `indent`. */
export function writeBlock(value: unknown, indent: string): string {
  if (typeof value === "string") return writeText(value, indent);
  if (!hasEntries(value)) return writeFlow(value);
  const lines = Array.isArray(value)
    ? // A list within a list is a table's row, which reads best on one line.
      value.map(
        (one) => `- ${Array.isArray(one) ? writeFlow(one) : writeBlock(one, `${indent}  `)}`,
      )
    : Object.entries(value ?? {}).map(([key, one]) => writePair(key, one, indent));
  return lines.join(`\n${indent}`);
}

export function writePair(key: string, value: unknown, indent: string): string {
  const inner = `${indent}  `;
  return `${writeFlow(key)}:${hasEntries(value) ? `\n${inner}` : " "}${writeBlock(value, inner)}`;
}

function writeText(text: string, indent: string): string {
  const fitsBlock = /^\S.*\n/.test(text) && /\S\n?$/.test(text) && !/(?!\n)\p{Cc}/u.test(text);
  if (!fitsBlock) return writeScalar(text, false);
  const lines = text.replace(/\n$/, "").split("\n");
  return [text.endsWith("\n") ? "|" : "|-", ...lines.map((line) => line && indent + line)].join(
    "\n",
  );
}

export const writeYaml = (value: unknown): string => `${writeBlock(value, "")}\n`;
