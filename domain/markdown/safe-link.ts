/** It lists the allowed schemes, since `javascript:` has endless spellings. */
export const SAFE_LINK = /^(?:https?:\/\/|mailto:|tel:|\/(?![/\\])|#)\P{Cc}*$/iu;

export const isSafeLink = (href: string): boolean => SAFE_LINK.test(href);
