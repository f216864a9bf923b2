/** Stands for the names that did not fit, and for those that may be personal. */
export const OTHER = "other";
/** The source of a visit with neither `utm_source` nor a referring site. */
export const DIRECT = "direct";

const MAX_LABEL_LENGTH = 100;

/** A sender's text as a name in the reports. It is kept whole or not at all, as a cut one would be another name. */
export function toLabel(text: string, maxLength = MAX_LABEL_LENGTH): string {
  const label = text.toWellFormed().trim();
  return label.length > maxLength || /@|%40|\p{Cc}/u.test(label) ? OTHER : label;
}
