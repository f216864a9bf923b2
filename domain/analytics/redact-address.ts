const PERSONAL_PARAMETER = /^(email|name|phone|comment|country|address|licenseAmount)$/i;

/** An address as analytics may see it: without personal parameters, and without its fragment. */
export function redactAddress(address: string): string {
  if (!address) return address;
  const url = new URL(address);
  url.hash = "";
  for (const name of new Set(url.searchParams.keys()))
    if (PERSONAL_PARAMETER.test(name)) url.searchParams.delete(name);
  return url.href;
}
