import { escapeMarkup } from "../../text/escape.ts";
import type { Brand } from "../brand.ts";
import { svgFile } from "./pictures.ts";

function mark({ logo, colors }: Brand, transform: string): string {
  return `<path d="${logo}" fill="${colors.primary}" fill-rule="evenodd" transform="${transform}"/>`;
}

/** The mark with the name beside it, 32 units high. */
export function wordmarkShapes(brand: Brand, color: string): string {
  return `${mark(brand, "scale(1)")}<text x="40" y="26" font-size="26" font-weight="700" letter-spacing="-.6" fill="${color}">${escapeMarkup(brand.name)}</text>`;
}

export function wordmarkSvg(brand: Brand, color: string): string {
  const shapes = `<g transform="translate(32 32)">${wordmarkShapes(brand, color)}</g>`;
  return svgFile({ width: 108 + Math.ceil(brand.name.length * 12.5), height: 96, shapes });
}

export function markSvg(brand: Brand): string {
  return svgFile({ width: 32, height: 32, shapes: mark(brand, "scale(1)") });
}

/** On a filled square, with the margin that a masked app icon needs. */
export function appIconSvg(brand: Brand): string {
  const shapes = `<path d="M0 0h56v56H0z" fill="${brand.colors.ink}"/>${mark(brand, "translate(12 12)")}`;
  return svgFile({ width: 56, height: 56, shapes });
}
