import { all } from "../page/dom.ts";

const ROOT_MARGIN = "30% 0px";
const RESIZE_DEBOUNCE = 99;

/** Tells the browser the picture's real width, so that it picks the smallest file that fills it. */
function fit(picture: Element): void {
  const width = picture.querySelector("img")?.clientWidth;
  for (const source of all<HTMLSourceElement>("source", picture)) source.sizes = `${width}px`;
}

function reveal(picture: Element): void {
  fit(picture);
  for (const source of all<HTMLSourceElement>("source", picture))
    source.srcset = source.dataset["srcset"] ?? "";
  for (const image of all<HTMLImageElement>("img", picture)) image.src = image.dataset["src"] ?? "";
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      reveal(target);
    }
  },
  { rootMargin: ROOT_MARGIN },
);

let resizing: number | undefined;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = window.setTimeout(() => all("[data-lazy]").forEach(fit), RESIZE_DEBOUNCE);
});

// A browser waits for lazy images before it prints, and for no others.
addEventListener("beforeprint", () => {
  for (const picture of all("[data-lazy]")) {
    for (const image of all<HTMLImageElement>("img", picture)) image.loading = "lazy";
    reveal(picture);
  }
});

/** Shows the blurred placeholder until the picture nears the screen. */
export function start(picture: Element): void {
  observer.observe(picture);
}
