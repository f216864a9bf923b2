import type { WarningCode } from "#domain/markdown/render/rendering.ts";

/** What the site makes of markup that it cannot show, by the warning's code. */
export function describeMarkdown(found: string): Record<WarningCode, string> {
  return {
    unsupported_html: `The site cannot show ${found}, so readers will not see it.`,
    unsupported_embed: `Readers will not see ${found}. Only a YouTube or Vimeo video can be embedded, so check its address or link to it.`,
    unsupported_component: `${found} comes from another site’s software. Readers will see only the text inside it.`,
    unsupported_template: `${found} comes from another site’s software, so readers will not see it.`,
    unsupported_formula:
      "Readers will see this formula as code. To show it typeset, add it as a picture.",
    unsupported_here: `This field holds a single line, so only the text inside ${found} is shown.`,
    ignored_attribute: `The site has its own styles and runs no scripts from a text, so ${found} has no effect.`,
    unclosed_tag: `${found} is never closed, so readers will see it as text. If you mean that, format it as code.`,
    unpaired_tag: `${found} lacks its other half, so it has no effect.`,
    unclosed_callout: `The callout ${found} has no end, so it holds one paragraph. End it with a line of three colons.`,
    unknown_callout: `${found} is no kind of callout, so its text is shown without a box.`,
    script_as_code: `${found} is a line of a program, so readers will see it as code.`,
    undefined_footnote: `The footnote ${found} has no note, so readers will not see its mark.`,
    unused_footnote: `The text has no mark for the note ${found}, so readers will not see it.`,
    unsafe_link: `“${found}” is not a web, email or phone address, so readers will see the text without a link.`,
    changed_id: `The anchor “${found}” is in use already or cannot be used, so the site gives it another name.`,
  };
}
