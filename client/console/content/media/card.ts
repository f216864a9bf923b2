import { SOCIAL_IMAGE } from "#domain/content/page.ts";
import type { FilePreview } from "#domain/operator/content-api.ts";
import { client } from "../../api/client.ts";
import { createCanvas, encodeCanvas, loadImage, toBase64, toDataUrl } from "./canvas.ts";

let typeface: string | undefined;

/** The console's own typeface, which is the site's, as styles that need no other file. */
async function embedTypeface(): Promise<string> {
  const faces = [...document.styleSheets]
    .flatMap(({ cssRules }) => [...cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ cssText }) => cssText.includes("url("));
  const embedded = faces.map(async ({ cssText }) => {
    const [, address = ""] = /url\("?([^")]+)/.exec(cssText) ?? [];
    const response = await fetch(address);
    if (!response.ok) throw new Error("The site's typeface did not load. Reload the console.");
    return cssText.replace(address, await toDataUrl(await response.blob()));
  });
  const family = faces[0]?.style.getPropertyValue("font-family") ?? "sans-serif";
  return `${(await Promise.all(embedded)).join("")}svg{font-family:${family}}`;
}

/** A drawn card as the address of a picture. An SVG shown that way cannot load a font by itself. */
export async function cardImageUrl(svg: string): Promise<string> {
  typeface ??= await embedTypeface();
  const styled = svg.replace(/<svg[^>]*>/, (root) => `${root}<style>${typeface}</style>`);
  return toDataUrl(new Blob([styled], { type: "image/svg+xml" }));
}

/** Draws and stores the sharing picture of a preview, unless the site has it already. */
export async function storeCard({ card }: FilePreview): Promise<void> {
  if (!card || !("svg" in card) || !card.missingKey) return;
  const image = await loadImage(await cardImageUrl(card.svg));
  // Safari starts to load a picture's font only when the picture is first drawn.
  createCanvas(SOCIAL_IMAGE).drawImage(image, 0, 0);
  await new Promise((resume) => setTimeout(resume, 100));
  const context = createCanvas(SOCIAL_IMAGE);
  context.drawImage(image, 0, 0, SOCIAL_IMAGE.width, SOCIAL_IMAGE.height);
  const png = await encodeCanvas(context.canvas, "image/png");
  if (!png) throw new Error("This browser could not draw the sharing picture.");
  await client.call("storeCard", { key: card.missingKey, data: await toBase64(png) });
}
