/** An address as analytics may see it: without its fragment, and without the `personal` parameters. */
export function redactAddress(address: string, personal: readonly string[]): string {
  if (!address) return address;
  const url = new URL(address);
  url.hash = "";
  for (const name of new Set(url.searchParams.keys()))
    if (personal.includes(name.toLowerCase())) url.searchParams.delete(name);
  return url.href;
}
