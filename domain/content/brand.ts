import * as z from "zod";

const color = z.string().regex(/^#[\da-f]{6}$/i, "expected a colour such as #7f7aee, in quotes");
const name = z.string().trim().min(1).max(60);
const mailbox = z.string().regex(/^[\w.+-]+(@[a-z\d.-]+)?$/i, "expected a name or an address");

export const brandSchema = z.strictObject({
  name,
  company: name,
  vpn: name,
  slug: z.string().regex(/^[a-z\d-]+$/, "expected lower-case letters, digits and hyphens"),
  domain: z.hostname("expected a host name such as example.com, without https://"),
  logo: z.string().regex(/^[a-z\d\s.,+-]+$/i, "expected SVG path data"),
  colors: z.strictObject({ ink: color, primary: color, soft: color, deep: color, accent: color }),
  mailboxes: z.strictObject({
    support: mailbox,
    sales: mailbox,
    privacy: mailbox,
    security: mailbox,
    press: mailbox,
  }),
});

export type Brand = z.output<typeof brandSchema>;
export type Palette = Brand["colors"] & Record<"tint" | "haze" | "strong" | "night", string>;

/** The brand's five colours and the shades that follow from them. */
export function buildPalette({ colors }: Brand): Palette {
  return {
    ...colors,
    tint: mix(colors.primary, "#ffffff", 0.075),
    haze: mix(colors.primary, "#ffffff", 0.22),
    // The primary colour is too light for text on white.
    strong: mix(colors.primary, colors.ink, 0.66),
    night: mix(colors.primary, colors.ink, 0.13),
  };
}

export function mailAddress(brand: Brand, team: keyof Brand["mailboxes"]): string {
  const box = brand.mailboxes[team];
  return box.includes("@") ? box : `${box}@${brand.domain}`;
}

export function brandPlaceholders(brand: Brand): Record<string, string> {
  return {
    brand: brand.name,
    company: brand.company,
    vpn: brand.vpn,
    slug: brand.slug,
    domain: brand.domain,
    logo: brand.logo,
    supportEmail: mailAddress(brand, "support"),
    salesEmail: mailAddress(brand, "sales"),
    privacyEmail: mailAddress(brand, "privacy"),
    securityEmail: mailAddress(brand, "security"),
    pressEmail: mailAddress(brand, "press"),
    ...buildPalette(brand),
  };
}

function mix(first: string, second: string, shareOfFirst: number): string {
  const channels = [1, 3, 5].map((at) => {
    const read = (hex: string): number => Number.parseInt(hex.slice(at, at + 2), 16);
    return Math.round(read(first) * shareOfFirst + read(second) * (1 - shareOfFirst));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
