// Every colour here is six hex digits after a #.

export const WHITE = "#ffffff";
export const BLACK = "#000000";

/** The contrast that WCAG AA asks of text, and of shapes that carry meaning. */
export const TEXT_CONTRAST = 4.5;
export const SHAPE_CONTRAST = 3;

const STEPS = 100;

const readChannels = (color: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

export function mix(first: string, second: string, shareOfFirst: number): string {
  const others = readChannels(second);
  const channels = readChannels(first).map((channel, at) =>
    Math.round(channel * shareOfFirst + (others[at] ?? 0) * (1 - shareOfFirst)),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function measureLuminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = readChannels(color).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const both = [one, other].map((color) => measureLuminance(color) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/** Rounded down, so that a ratio that fails never reads as one that passes. */
export const formatContrast = (ratio: number): string =>
  `${(Math.floor(ratio * 100) / 100).toFixed(2)}:1`;

/** The colour itself if it stands out from all the others, or else its nearest shade towards `pole` that does. */
export function shiftUntilClear(
  color: string,
  pole: string,
  others: readonly string[],
  ratio = TEXT_CONTRAST,
): string {
  const isClear = (step: number): boolean =>
    others.every((other) => contrast(mix(pole, color, step / STEPS), other) >= ratio);
  if (isClear(0)) return color;
  let [failing, clear] = [0, STEPS];
  while (clear - failing > 1) {
    const middle = Math.floor((failing + clear) / 2);
    if (isClear(middle)) clear = middle;
    else failing = middle;
  }
  return mix(pole, color, clear / STEPS);
}

/** `ink` or white. On a mid-tone where neither is enough, a darker ink, since black then always is. */
export function chooseText(ground: string, ink: string): string {
  if (contrast(ink, ground) >= TEXT_CONTRAST) return ink;
  return contrast(WHITE, ground) >= TEXT_CONTRAST ? WHITE : shiftUntilClear(ink, BLACK, [ground]);
}
