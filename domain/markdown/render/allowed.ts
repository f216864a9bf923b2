const split = (list: string): string[] => list.split(/\s+/);

/** The elements that a writer's HTML keeps, within a line and as blocks. */
export const PHRASING = split(`a abbr bdi bdo br cite code del dfn em ins kbd mark q rp rt ruby samp
  small span strong sub sup time u var wbr`);
export const BLOCKS = split(`blockquote caption dd details div dl dt figcaption figure hr li ol p
  summary table tbody td tfoot th thead tr ul`);

/** Older names, and those that mean the same here. */
export const SYNONYMS = new Map(
  Object.entries({
    acronym: "abbr",
    b: "strong",
    center: "div",
    i: "em",
    menu: "ul",
    s: "del",
    strike: "del",
    tt: "code",
  }),
);

const COUNT = /^\d{1,3}$/;
const CELL = { colSpan: COUNT, rowSpan: COUNT, align: /^(left|center|right)$/ };

/** The attributes that they keep beside an id and a link's address, by their names in the DOM. */
export const ATTRIBUTES: Record<string, Record<string, RegExp>> = {
  "*": { lang: /^[a-z]{2,3}(-[a-z\d]+)*$/i, dir: /^(ltr|rtl|auto)$/ },
  abbr: { title: /\S/ },
  details: { open: /^/ },
  ol: { start: /^\d{1,9}$/, reversed: /^/, type: /^[1aAiI]$/ },
  td: CELL,
  th: { ...CELL, scope: /^(row|col)$/ },
  time: { dateTime: /^[\w:.+ -]+$/ },
};
