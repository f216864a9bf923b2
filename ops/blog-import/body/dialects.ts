import { nameToEmoji } from "gemoji";
import { quote } from "../source/findings.ts";
import { nameCallout } from "./components.ts";
import type { Passage } from "./passage.ts";
import { escapeTarget, findCode } from "./tree.ts";

type Rule = [
  pattern: RegExp,
  change: (match: RegExpExecArray, note: (text?: string) => string) => string | undefined,
];

const CALLOUT_CLASS = /\.(?:prompt|notice|alert|note|info|tip|warning|danger|important)\b[\w-]*/;

/** What kramdown, Goldmark and common remark plugins read, and this site does not. */
const RULES: Rule[] = [
  [/\{::comment\}[^{]*\{:\/(comment)?\}/g, () => ""],
  // The site makes a list of contents itself.
  [/^(?:[-*+]|1\.) .*\n\{: ?toc\}|^\[\[?_?toc_?\]\]?$/gim, (_, note) => note()],
  [/^#{2,3} (table of contents|contents|toc)\n+(?=#)/gim, (_, note) => note()],
  [
    /(?<=\S )\$\$([^$`\n]{1,300})\$\$|\$\$([^$`\n]{1,300})\$\$(?= \S)/g,
    ([, one, other], note) => note(`\`${one ?? other}\``),
  ],
  [/^(#{1,6} .*?)\s\{: ?(#[\w-]+)[^{}\n]*\}/gm, ([, heading, id]) => `${heading} {${id}}`],
  [
    /(?<=^\n*|\n\n)((?:[^\n{].*\n){1,30})\{: ?([^{}\n]*)\}(?=\n|$)/g,
    ([, block = "", classes = ""]) => {
      const kind = CALLOUT_CLASS.exec(classes)?.[0];
      return kind && `:::${nameCallout(kind)}\n${block.replace(/^> ?/gm, "")}:::`;
    },
  ],
  [
    /^[ \t]*\{:[^{}\n]*\}[ \t]*\n|\{:[^{}\n]*\}/gm,
    ([list], note) => (/[: ]#\w/.test(list) ? undefined : note()),
  ],
  [
    /^\{\.[\w-][^{}\n]*\}\n|(?= ?\{)(?<=^#.{0,300}|\)) ?\{(\.[\w-]|(width|height|class|style|target)=)[^{}\n]*\}/gm,
    (_, note) => note(),
  ],
  [/^\*\[[^\]\n]+\]:.*\n?/gm, (_, note) => note()],
  [/^::github\{repo="([\w.-]+\/[\w.-]+)"\}/gm, ([, repo]) => `<https://github.com/${repo}>`],
  [/ markdown=["']?(1|block|span)["']?(?=[^<>]*>)/g, () => ""],
  [/(?<=^\n*|\n\n)#{2,6}(?=[^#\s])/g, ([hashes]) => `${hashes} `],
  // CommonMark ends an address at its first space.
  [
    /(?<=\]\()([^\s()<>"'][^()<>"'\n]{0,200} [^()<>"'\n]{0,200}\.\w{2,4})(?=\)| ["'])/g,
    ([path]) => escapeTarget(path),
  ],
  [
    /(?<![\w:/]):([\w+-]+):(?![\w:])/g,
    ([, name = ""]) => (Object.hasOwn(nameToEmoji, name) ? nameToEmoji[name] : undefined),
  ],
  [/<!-- ?(more|truncate|excerpt|endexcerpt) ?-->/gi, () => ""],
  // What was taken out has left empty lines behind.
  [/\n(?:[ \t]*\n){2,}/g, () => "\n\n"],
];

export function convertDialects(passage: Passage): void {
  let [text, isCode] = [passage.text, findCode(passage.text)];
  for (const [pattern, change] of RULES) {
    if (text !== passage.text) [text, isCode] = [passage.text, findCode(passage.text)];
    passage.replace(pattern, (match) => {
      const note = (kept = ""): string => {
        passage.note(
          match.index,
          "dropped_markup",
          `${quote(match[0])} ${kept ? "became code" : "was left out"}`,
        );
        return kept;
      };
      return isCode(match.index) || isCode(match.index + match[0].length - 1)
        ? undefined
        : change(match, note);
    });
  }
}
