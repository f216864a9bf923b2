import * as z from "zod";
import { parseColor } from "../colors/parse.ts";
import { toIssue } from "../problems.ts";
import { slugify } from "../text/slug.ts";
import { deriveColors } from "./derive-colors.ts";
import { drawMonogram } from "./monogram.ts";

const PICTURE = /^(?:(?:\.?\/|content\/)?media\/|\.\/)?([^:/][^:]*\.(?:svg|png|webp|jpe?g))$/i;
const PATH_DATA = /^[a-z\d\s.,+-]+(?<!\.[a-z]{2,4})$/i;
const BARE_COLOR =
  /((?:^|[{,])[ \t]*(?:ink|primary|soft|deep|accent):[ \t]+)(#\w+|[\da-f]{6}|[\da-f]{3})(?=[\s,}]|$)/gim;

/** YAML reads #0a5 as a comment and 003366 as a number, unless they are in quotes. */
export const quoteColors = (yaml: string): string => yaml.replace(BARE_COLOR, '$1"$2"');

/** A text that `read` must make sense of. */
function readable(
  code: string,
  wanted: string,
  read: (text: string) => string | undefined,
): z.ZodType<string, string> {
  return z.string().transform((found, { issues }) => {
    const value = read(found.trim());
    const message = `expected ${wanted}, found "${found.slice(0, 80)}"`;
    if (!value) issues.push(toIssue({ code, message, found }, found));
    return value ?? z.NEVER;
  });
}

/** From logo.svg or content/media/logo.svg to /media/logo.svg. Path data gives undefined. */
export function readLogoPath(text: string): string | undefined {
  const [, name] = PICTURE.exec(text) ?? [];
  return name && `/media/${name.normalize()}`;
}

const A_FILE = "an SVG or PNG file in content/media, such as /media/logo.svg";
const file = readable("invalid_logo", A_FILE, readLogoPath);
const logo = readable(
  "invalid_logo",
  `${A_FILE}, or SVG path data`,
  (text) => readLogoPath(text) ?? PATH_DATA.exec(text)?.[0],
);
const color = readable("invalid_color", 'a solid colour such as "#0b5d3b"', (text) => {
  const parsed = parseColor(text);
  return parsed?.isOpaque ? parsed.hex : undefined;
});
const name = z.string().trim().min(1).max(60);
const mailbox = z.string().regex(/^[\w.+-]+(@[a-z\d.-]+)?$/i, "expected a name or an address");

/** `content/brand.yaml`. Only the name, the domain and the primary colour must be given. */
export const brandSchema = z
  .strictObject({
    name,
    company: name.optional().meta({ title: "Company" }),
    vpn: name.optional().meta({ title: "Sister product" }),
    slug: z
      .string()
      .regex(/^[a-z\d-]+$/, "expected lower-case letters, digits and hyphens")
      .optional()
      .meta({ title: "Name in addresses" }),
    domain: z.hostname("expected a host name such as example.com, without https://"),
    logo: logo.optional().meta({ title: "Logo" }),
    logoDark: file.optional().meta({ title: "Logo for dark backgrounds" }),
    logoHasName: z.boolean().optional().meta({ title: "The logo includes the name" }),
    icon: file.optional().meta({ title: "Icon" }),
    coverIcon: name.optional().meta({ title: "Icon in sharing pictures" }),
    colors: z
      .strictObject({
        ink: color.optional().meta({ title: "Text and dark backgrounds" }),
        primary: color.meta({ title: "Main colour" }),
        soft: color.optional().meta({ title: "Light shade" }),
        deep: color.optional().meta({ title: "Muted shade" }),
        accent: color.optional().meta({ title: "Sales" }),
      })
      .meta({ title: "Colours" }),
    mailboxes: z
      .strictObject({
        support: mailbox.default("support"),
        sales: mailbox.default("sales"),
        privacy: mailbox.default("privacy"),
        security: mailbox.default("security"),
        press: mailbox.default("press"),
      })
      .prefault({})
      .meta({ title: "Email addresses" }),
  })
  .transform(({ logo: given, logoDark, icon, colors, ...brand }) => {
    const isFile = given?.startsWith("/");
    const slug = brand.slug ?? deriveSlug(brand.name, brand.domain);
    const derived = deriveColors(colors.primary);
    const { ink = derived.ink, soft = derived.soft } = colors;
    const { deep = derived.deep, accent = derived.accent, primary } = colors;
    return {
      ...brand,
      company: brand.company ?? brand.name,
      slug,
      logo: (!isFile && given) || drawMonogram(`${brand.name} ${slug}`),
      colors: { ink, primary, soft, deep, accent },
      /** The compiler looks these up among the media. */
      files: { logo: isFile ? given : undefined, logoDark, icon },
    };
  });

/** A name in another script has no slug, so the domain gives it. */
function deriveSlug(brand: string, domain: string): string {
  const slug = slugify(brand);
  return /^[a-z\d-]+$/.test(slug) ? slug : slugify(domain.replace(/^www\.|\..*/gi, ""));
}
