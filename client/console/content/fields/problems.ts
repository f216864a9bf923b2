import type { Problem } from "#domain/problems.ts";
import { describeProblem } from "../../text/problems.ts";

const TYPE_SENTENCES = new Map([
  ["string", "This has to be text. Type it again."],
  ["number", "Type a number."],
]);

/** A problem with a page, an article or the menus, as a sentence for a marketer. The compiler speaks to developers. */
export function describeContentProblem(problem: Problem): string {
  const { code, path, bound, found = "", expected = "" } = problem;
  if (bound?.unit === "characters" && code === "too_big")
    return `Shorten this to ${bound.limit} characters or fewer.`;
  if (bound?.unit === "items")
    return code === "too_big" ? `Keep ${bound.limit} at most.` : `Add at least ${bound.limit}.`;
  if (code === "invalid_union" && path.at(-1) === "type")
    return "The site has no such type of section.";
  const anchor = found.slice(found.indexOf("#"));
  const sentences: Record<string, string> = {
    broken_link: `Nothing on the site has the address ${found}. Choose another one.`,
    unpublished_link: `${found} is not public yet, so visitors would get an error page.`,
    missing_anchor: expected
      ? `That page has no anchor ${anchor}. It has: ${expected}.`
      : `That page has no section with the anchor ${anchor}.`,
    invalid_link: `“${found}” is not an address. Choose a page, or start it with https://.`,
    invalid_media_address: "Choose a picture from the media library.",
    unknown_icon: `There is no icon named “${found}”. Choose another one.`,
    unknown_picture: `There is no drawing named “${found}”. Choose another picture.`,
    missing_picture: "Choose a picture.",
    unknown_placeholder: `The site does not know what {{${found}}} stands for. Check its spelling.`,
    repeated_id: "Two sections have the same anchor. Give one of them another.",
    uneven_rows: "Each row needs one cell for each column.",
    invalid_identifier: "Use only letters, digits, - and _, with no spaces, and 64 at most.",
    empty_article: "The article has no text yet.",
    unnamed_link: "This has no name yet. Type one.",
    unrecognized_keys: `The site cannot use “${found}” here.`,
    invalid_value: "Choose one of the options.",
    invalid_type:
      TYPE_SENTENCES.get(expected) ?? "The site cannot read this. Correct it under Source.",
  };
  return sentences[code] ?? describeProblem(problem);
}
