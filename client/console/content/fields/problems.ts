import type { Problem } from "#domain/problems.ts";
import { describeProblem } from "../../text/problems.ts";

/** The compiler speaks to developers. `$1` is what the pattern caught, such as the broken link. */
const SENTENCES: [pattern: RegExp, sentence: string][] = [
  [/that exists, found "(.*)"$/, "Nothing on the site has the address $1. Choose another one."],
  [/^"(.*)" is not public yet.*/, "$1 is not public yet, so visitors would get an error page."],
  [/page's ids \(it has none\) in ".*#(.*)"$/, "That page has no section with the anchor #$1."],
  [/page's ids \((.*)\) in ".*#(.*)"$/, "That page has no anchor #$2. It has: $1."],
  [
    /(?:or a whole address|starts with \/ or https:\/\/), found "(.*)"$/,
    "“$1” is not an address. Choose a page, or start it with https://.",
  ],
  [/picture under \/media\//, "Choose a picture from the media library."],
  [/Lucide icon, found "(.*)"$/, "There is no icon named “$1”. Choose another one."],
  [/content\/pictures, found "(.*)"$/, "There is no drawing named “$1”. Choose another picture."],
  [/content\/pictures/, "Choose a picture."],
  [
    /known placeholder, found (.*)$/,
    "The site does not know what $1 stands for. Check its spelling.",
  ],
  [/each id once/, "Two sections have the same anchor. Give one of them another."],
  [/as many cells in each row/, "Each row needs one cell for each column."],
  [
    /up to 64 letters, digits/,
    "Use only letters, digits, - and _, with no spaces, and 64 at most.",
  ],
  [/^Unrecognized keys?: (.*)$/, "The site cannot use $1 here."],
  [/Invalid discriminator/, "The site has no such type of section."],
  [/^expected one of/, "Choose one of the options."],
  [/^expected a key under "nav"/, "This has no name yet. Type one."],
  [/^expected string, received/, "This has to be text. Type it again."],
  [/^expected (number|int), received/, "Type a number."],
  [/^expected (array|object), received/, "The site cannot read this. Correct it under Source."],
  [/^Invalid input$/, "Fill this in."],
];

/** A problem with a page, an article or the menus, as a sentence for a marketer. */
export function describeContentProblem(problem: Problem): string {
  const { code, message, bound } = problem;
  if (bound?.unit === "characters" && code === "too_big")
    return `Shorten this to ${bound.limit} characters or fewer.`;
  if (bound?.unit === "items")
    return code === "too_big" ? `Keep ${bound.limit} at most.` : `Add at least ${bound.limit}.`;
  for (const [pattern, sentence] of code === "required" ? [] : SENTENCES) {
    const found = pattern.exec(message);
    if (found) return sentence.replace(/\$(\d)/g, (_, at: string) => found[Number(at)] ?? "");
  }
  return describeProblem(problem);
}
