import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ACCEPTED, CATEGORIES, choiceToConsent, REJECTED } from "#domain/consent/settings.ts";
import { CookieJar } from "#domain/cookies/jar.ts";
import { COOKIES } from "#domain/cookies/registry.ts";
import { resolveCookieScope } from "#domain/cookies/scope.ts";
import { check } from "../support/property.ts";

function jarWith(header = "", extra = []) {
  const [lines, warnings] = [[], []];
  const medium = {
    read: () => header,
    write: (line) => lines.push(line),
    warn: (message) => warnings.push(message),
  };
  const scope = resolveCookieScope(new URL("https://www.example.com"));
  return { jar: new CookieJar(medium, scope, extra), lines, warnings };
}

test("a cookie goes on the parent domain for its registered lifetime", () => {
  const { jar, lines } = jarWith();
  jar.set("coupon", "SPRING");
  expect(lines).toEqual([
    "coupon=SPRING; Path=/; Max-Age=604800; Domain=example.com; SameSite=Lax; Secure",
  ]);
});

test.each(["tracker", "_ga_x; Domain=example.org"])("%j is not in the registry", (name) => {
  const { jar } = jarWith();
  const message = `Cookie ${name} not found, please check constant/cookies list`;
  expect(() => jar.get(name)).toThrow(message);
  expect(() => jar.setIfAllowed(ACCEPTED, name, "1")).toThrow(message);
  expect(() => jar.remove(name)).toThrow(message);
});

test("a cookie is set exactly when it is essential or its type is granted", () =>
  check(
    fc.property(fc.constantFrom(...COOKIES), fc.subarray([...CATEGORIES]), (entry, selected) => {
      const { jar, lines } = jarWith();
      const isSet = jar.setIfAllowed(
        choiceToConsent("selection", selected, false),
        entry.name,
        "1",
      );
      const isAllowed = entry.type === "essential" || selected.includes(entry.type);
      expect([isSet, lines.length]).toEqual([isAllowed, Number(isAllowed)]);
    }),
  ));

test("any value comes back whole, or cut between characters with a warning", () =>
  check(
    fc.property(fc.string({ unit: "binary", maxLength: 120, size: "max" }), (value) => {
      const { jar, lines, warnings } = jarWith();
      jar.set("coupon", value);
      const [pair, ...attributes] = lines[0].split("; ");
      expect(pair).toMatch(/^coupon=[\w%,.!~*'()-]{0,512}$/);
      expect(attributes).toHaveLength(5);

      const read = jarWith(pair).jar.get("coupon");
      expect(value.startsWith(read)).toBe(true);
      expect(warnings).toEqual(read === value ? [] : ["Cookie coupon was cut to 512 characters"]);
    }),
  ));

test("no header makes the jar throw, or write anything but a removal", () => {
  const part = fc.oneof(fc.string(), fc.constantFrom("_ga_", "_gcl_", "=", ";", "%", "consent="));
  return check(
    fc.property(fc.array(part, { size: "medium" }), (parts) => {
      const { jar, lines } = jarWith(parts.join(""));
      jar.all("consent");
      jar.removeDenied(REJECTED);
      for (const line of lines)
        expect(line).toMatch(/^[^\s;=]+=; Path=\/(; Domain=[a-z.]+)?; Max-Age=0; Secure$/);
    }),
  );
});

test("reading gives every duplicate, raw JSON, and encoded or quoted values", () => {
  const { jar } = jarWith('consent=a%2Cb; consent={"c":1}; consent="d,e"; consent=%');
  expect(jar.all("consent")).toEqual(["a,b", '{"c":1}', "d,e", "%"]);
});

test("a denied cookie is removed in every scope, and others are left alone", () => {
  const extra = [{ name: "_fb*", type: "advertising" }];
  const { jar, lines } = jarWith("_fbp=1; _ga=1; coupon=A; session=1", extra);
  jar.removeDenied(choiceToConsent("selection", ["analytics"], false));
  expect(lines).toEqual([
    "_fbp=; Path=/; Max-Age=0; Secure",
    "_fbp=; Path=/; Domain=www.example.com; Max-Age=0; Secure",
    "_fbp=; Path=/; Domain=example.com; Max-Age=0; Secure",
  ]);
});

test.each([
  ["www.example.com", undefined, "example.com"],
  ["example.com", undefined, "example.com"],
  ["www.shop.co.uk", undefined, "shop.co.uk"],
  ["www.eu.example.com", "eu.example.com", "eu.example.com"],
  ["www.example.com", "example.org", "example.com"],
  ["site.acct.workers.dev", undefined, undefined],
  ["localhost", undefined, undefined],
  ["site.localhost", undefined, undefined],
  ["192.0.2.1", undefined, undefined],
  ["[::1]", undefined, undefined],
])("on %s with %s configured, cookies go on %s", (host, configured, parent) => {
  expect(resolveCookieScope(new URL(`https://${host}`), configured).parent).toBe(parent);
});
