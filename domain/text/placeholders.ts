export type Placeholders = Readonly<Record<string, string>>;

const PLACEHOLDER = /\{\{\s*([\w.-]+)\s*\}\}/g;

/** Fills each `{{name}}` that `values` knows and leaves the others as they are. */
export function fillPlaceholders(
  text: string,
  values: Placeholders,
  escape: (value: string) => string = (value) => value,
): string {
  return text.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? escape(values[name] ?? "") : whole,
  );
}

export function listPlaceholders(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name);
}
