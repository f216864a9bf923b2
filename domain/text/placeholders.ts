export type Placeholders = Readonly<Record<string, string>>;

/** `{{name}}`, or `{{literal:name}}`, which stands for the text `{{name}}` itself. */
export const PLACEHOLDER = /\{\{((?:literal:)*)(\s*([\w.-]+)\s*)\}\}/g;

/** Fills each `{{name}}` that `values` knows and leaves the others as they are. */
export function fillPlaceholders(
  text: string,
  values: Placeholders,
  escape: (value: string) => string = (value) => value,
): string {
  return text.replace(PLACEHOLDER, (whole, literal: string, _inside, name: string) => {
    if (literal) return whole.replace("literal:", "");
    return Object.hasOwn(values, name) ? escape(values[name] ?? "") : whole;
  });
}

export function listPlaceholders(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, literal, , name = ""]) =>
    literal ? [] : name,
  );
}

/** Writes a text so that filling gives it back unchanged. */
export function escapePlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, "{{literal:$1$2}}");
}

/** YAML would read a placeholder's braces as a map. The mask is as long as the text, so offsets stay true. */
export const maskPlaceholders = (text: string): string =>
  text.replace(
    PLACEHOLDER,
    (whole) => `\uE000\uE000${whole.slice(2, -2).replaceAll(":", "\uE002")}\uE001\uE001`,
  );

export const unmaskPlaceholders = (text: string): string =>
  text.replace(
    /\uE000\uE000(.*?)\uE001\uE001/gs,
    (_, inside: string) => `{{${inside.replaceAll("\uE002", ":")}}}`,
  );
