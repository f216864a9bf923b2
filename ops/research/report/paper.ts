import type { Brand } from "#domain/brand/brand.ts";
import { buildPalette, type Palette } from "#domain/brand/palette.ts";
import { buildTokens } from "#domain/brand/tokens.ts";
import { BLACK, shiftUntilClear } from "#domain/colors/contrast.ts";
import { TYPEFACE } from "../../media/typeface.ts";
import type { ReportPictures } from "./pictures.ts";

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89 };
export const MARGIN = 56;
export const COLUMN = PAGE.width - 2 * MARGIN;
const TOP = 60;
const BOTTOM = PAGE.height - 66;

export const WHITE = "#ffffff";

export interface TextStyle {
  size: number;
  color: string;
  weight?: "regular" | "semiBold" | "bold";
  width?: number;
  align?: "left" | "center" | "right";
  /** Space between lines, in points. */
  gap?: number;
}

/** The document, with the place on the page where the next block goes. */
export class Paper {
  readonly pdf: PDFKit.PDFDocument;
  readonly palette: Palette;
  readonly pictures: ReportPictures;
  y = TOP;
  readonly #root: PDFKit.PDFStructureElement;

  constructor(pdf: PDFKit.PDFDocument, brand: Brand, pictures: ReportPictures) {
    const palette = buildPalette(brand);
    this.pdf = pdf;
    this.pictures = pictures;
    // On paper these two are small text and bars, which must show on the tint.
    const deep = shiftUntilClear(palette.deep, BLACK, [palette.tint]);
    this.palette = { ...palette, deep, primary: buildTokens(brand).lightShape };
    this.#root = pdf.struct("Document");
    pdf.addStructure(this.#root);
  }

  newPage(): void {
    this.pdf.addPage({ size: [PAGE.width, PAGE.height], margin: 0 });
    this.y = TOP;
  }

  /** Gives the top of a block of this height, on a new page if this one has no room. */
  reserve(height: number, spaceAfter: number): number {
    if (this.y > TOP && this.y + height > BOTTOM) this.newPage();
    const top = this.y;
    this.y += height + spaceAfter;
    return top;
  }

  measureHeight(text: string, style: TextStyle): number {
    return this.pdf.heightOfString(text, this.#use(style));
  }

  measureWidth(text: string, style: TextStyle): number {
    return this.pdf.widthOfString(text, this.#use(style));
  }

  write(text: string, x: number, y: number, style: TextStyle): void {
    this.pdf.fillColor(style.color).text(text, x, y, this.#use(style));
  }

  /** Draws a part of the reading order that screen readers follow. */
  tagged(tag: "H1" | "H2" | "H3" | "P" | "Figure", draw: () => void, alt?: string): void {
    const content = this.pdf.markStructureContent(tag);
    draw();
    this.pdf.endMarkedContent();
    this.#root.add(this.pdf.struct(tag, alt ? { alt } : {}, [content]));
  }

  /** Draws what screen readers skip. */
  decoration(draw: () => void): void {
    this.pdf.markContent("Artifact", { type: "Layout" });
    draw();
    this.pdf.endMarkedContent();
  }

  #use(style: TextStyle): PDFKit.Mixins.TextOptions {
    const { size, weight = "regular", width = COLUMN, align = "left", gap = 0 } = style;
    this.pdf.font(TYPEFACE[weight]).fontSize(size);
    return { width, align, lineGap: gap };
  }
}
