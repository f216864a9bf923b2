import { parseVideoAddress } from "#domain/embeds/address.ts";
import { unescapeMarkup } from "#domain/text/escape.ts";
import { quote } from "../source/findings.ts";
import { writeVideo } from "./media.ts";
import type { Passage } from "./passage.ts";
import { escapeLabel, escapeTarget, findCode } from "./tree.ts";

const EMBED = /<(iframe|video|audio|script)\b(?:(?!<\1\b)[^])*?<\/\1>/gi;
/** These scripts draw what the page of the same address shows. Any other is only a script. */
const DRAWING_SCRIPT = /^(https:\/\/(?:gist\.github\.com|asciinema\.org)\/.*)\.js\b/;

/** The site contacts no third party, so what another site would draw becomes a link to it. */
export function convertEmbeds(passage: Passage): void {
  const isCode = findCode(passage.text);
  passage.replace(EMBED, ({ index, 0: whole, 1: name = "" }) => {
    const read = (key: string): string =>
      unescapeMarkup(
        new RegExp(String.raw`\s${key}=(?:"([^"]*)|'([^']*))`).exec(whole)?.slice(1).join("") ?? "",
      );
    const src = read("src").replace(/^(?=\/\/)/, "https:");
    const page = name.toLowerCase() === "script" ? DRAWING_SCRIPT.exec(src)?.[1] : src;
    if (!page || !/^https?:\/\//.test(page) || parseVideoAddress(page) || isCode(index))
      return undefined;
    passage.note(index, "dropped_markup", `the <${name}> of ${quote(page)} became a link`);
    return passage.asBlock(index, `[${escapeLabel(read("title") || page)}](${escapeTarget(page)})`);
  });

  // Gatsby's video plugin takes its address from a piece of inline code.
  const isInBlock = findCode(passage.text);
  passage.replace(
    /(?<=^\n?|\n\n)`(youtube|vimeo|video): ?([^`\s]+)`[ \t]*(?=\n|$)/g,
    ({ index, 1: kind, 2: id = "" }) => {
      const page = `https://${kind === "vimeo" ? "vimeo.com" : "youtu.be"}/${id}`;
      const video = writeVideo(id.includes("/") ? id : page);
      return video && (index === 0 || !isInBlock(index - 1))
        ? passage.asBlock(index, video)
        : undefined;
    },
  );
}
