import { readCookies } from "./site.ts";

/** A visitor without scripts, who keeps cookies and follows redirects. */
export function browse(site, options = {}) {
  const cookies = {};
  async function follow(send, headers) {
    const cookie = Object.entries(cookies)
      .map((pair) => pair.join("="))
      .join("; ");
    const response = await send({ ...options, cookie, headers });
    for (const [name, value] of Object.entries(readCookies(response))) {
      if (value) cookies[name] = value;
      else delete cookies[name];
    }
    const location = response.headers.get("Location");
    return location ? shopper.open(location, headers) : response.text();
  }
  const shopper = {
    cookies,
    address: undefined,
    open(address, headers) {
      shopper.address = address;
      return follow((request) => site.fetch(address, request), headers);
    },
    post: (address, fields) => follow((request) => site.post(address, fields, request)),
  };
  return shopper;
}

/** The parameters of each checkout link on a page. */
export function readOrders(html) {
  return Array.from(html.matchAll(/href="(https:[^"]+\/buy\?[^"]+)"/g), ([, link]) =>
    Object.fromEntries(new URL(link.replaceAll("&amp;", "&")).searchParams),
  );
}
