interface Item {
  /** Where it stands in the pasted document. */
  element: Element;
  /** From 1. */
  level: number;
  /** Tells two lists apart that follow each other. */
  listId: string;
  /** Undefined for a bullet. */
  number: number | undefined;
}

const WORD_LIST = /mso-list:\s*(l\d+)\s+level(\d+)/i;
const WORD_MARKER = /mso-list:\s*ignore/i;
/** Such as 1, 1.2, a) or iv. A bare letter is a bullet in a symbol font. */
const NUMBERING = /^\(?(\d+(\.\d+)*[.)]?|[a-z]+[.)])$/i;

const readStyle = (element: Element): string => element.getAttribute("style") ?? "";

/** Word writes a list as paragraphs with a typed marker, and Word for the web as one list for each item. */
export function rebuildLists(body: HTMLElement): void {
  const items = [...body.querySelectorAll("[style], li[data-aria-level]")].flatMap(
    (element) => readWebItem(element) ?? readWordItem(element) ?? [],
  );
  const followers = new Set(items.filter((item, at) => isNextTo(items[at - 1], item)));
  let open: (Item & { list: Element })[] = [];
  for (const item of items) {
    const { element, level, listId, number } = item;
    const tag = number === undefined ? "ul" : "ol";
    const continues = (one: Item & { list: Element }): boolean =>
      one.level === level && one.list.localName === tag && (tag === "ul" || one.listId === listId);
    open = followers.has(item) ? open.filter((one) => one.level < level || continues(one)) : [];

    let list = open.find(continues)?.list;
    if (!list) {
      list = body.ownerDocument.createElement(tag);
      if (number !== undefined) list.setAttribute("start", String(number));
      const parent = open.at(-1)?.list.lastElementChild;
      if (parent) parent.append(list);
      else element.before(list);
      open.push({ ...item, list });
    }
    list.appendChild(body.ownerDocument.createElement("li")).append(...element.childNodes);
    element.remove();
  }
}

/** Whether no text stands between two items, whatever they are wrapped in. */
function isNextTo(first: Item | undefined, { element }: Item): boolean {
  if (!first || first.element.closest("td, th") !== element.closest("td, th")) return false;
  const between = element.ownerDocument.createRange();
  between.setStartAfter(first.element);
  between.setEndBefore(element);
  return !between.toString().trim() && !between.cloneContents().querySelector("img, hr");
}

/** Also takes the typed marker out. A numbered heading stays a heading, with its number. */
function readWordItem(element: Element): Item | undefined {
  const [, listId, level] = WORD_LIST.exec(readStyle(element)) ?? [];
  if (!listId || element.localName !== "p") return undefined;
  const marker = [...element.querySelectorAll("span")].find((one) =>
    WORD_MARKER.test(readStyle(one)),
  );
  const sign = marker?.textContent.trim() ?? "";
  marker?.remove();
  const number = NUMBERING.test(sign) ? Number(/(\d+)\D*$/.exec(sign)?.[1] ?? 1) : undefined;
  return { element, level: Number(level), listId, number };
}

/** Also lifts the item out of its wrappers, since it may be nested in another list. */
function readWebItem(element: Element): Item | undefined {
  const level = Number(element.getAttribute("data-aria-level"));
  const list = element.parentElement;
  if (!level || element.localName !== "li" || !list) return undefined;
  const start = Number(list.getAttribute("start") ?? 1);
  const wrapper = list.closest(".ListContainerWrapper") ?? list;
  wrapper.before(element);
  if (!wrapper.querySelector("li")) wrapper.remove();
  const listId = element.getAttribute("data-listid") ?? "";
  return { element, level, listId, number: list.localName === "ol" ? start : undefined };
}
