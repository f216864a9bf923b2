export function isCouponCode(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

/** People type codes in any case. */
export function isSameCode(code: string, other: string | undefined): boolean {
  return code.toLowerCase() === other?.toLowerCase();
}
