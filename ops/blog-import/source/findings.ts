/** Each kind of finding with its heading in the summary, the weightiest first. */
export const FINDING_KINDS = {
  dead_link: "Links that lead nowhere, of which the words stay",
  missing_picture: "Pictures that could not be copied",
  remote_picture: "Pictures on other sites, which became links",
  dropped_markup: "Markup that this site has no equal for",
  not_rendered: "Warnings of this site's compiler",
  encoding: "Files that are not UTF-8",
  old_address: "Old addresses that get no redirect",
  old_site_link: "Links to other pages of the old site, which now name its host",
  renamed: "Posts whose name was taken",
  shortened: "Texts that were too long",
  guess: "Guesses",
  dropped_field: "Front matter that this site has no field for",
};

export type FindingCode = keyof typeof FINDING_KINDS;

/** Something that the import changed, left out or guessed. The place is in the old site. */
export interface Finding {
  file: string;
  line: number;
  code: FindingCode;
  message: string;
}

/** Records a finding in a file that the caller knows. */
export type Note = (line: number, code: FindingCode, message: string) => void;

export function noteIn(file: string, findings: Finding[]): Note {
  return (line, code, message) => void findings.push({ file, line, code, message });
}

/** Its message is the reason why one file is left out. The other files go on. */
export class Skip extends Error {}

/** The start of a piece of the source, on one line. */
export function quote(source: string): string {
  const line = source.slice(0, 400).replace(/\s+/g, " ").trim();
  return line.length > 100 ? `${line.slice(0, 99)}…` : line;
}
