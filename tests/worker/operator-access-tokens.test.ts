import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "#domain/time.ts";
import { NOW, ORIGIN, startSite } from "./support/site.ts";

const PAIRS = { old: await generateKeyPair("RS256"), next: await generateKeyPair("RS256") };
const PERSON = { email: "ada@example.com" };
const SERVICE = { email: "", common_name: "deploy.access" };

/** A site behind a team of its own, whose keys come from `team.keys`, or fail without any. */
async function start(variables) {
  const domain = `${crypto.randomUUID()}.example`;
  const site = await startSite({
    variables: {
      ADMIN_TOKEN: "",
      ACCESS_TEAM_DOMAIN: domain,
      ACCESS_AUDIENCE: "tag",
      ...variables,
    },
  });
  const team = { keys: ["old"] };
  const fetched = vi.spyOn(globalThis, "fetch").mockImplementation(async () => {
    const keys = team.keys.map(async (kid) => ({
      ...(await exportJWK(PAIRS[kid].publicKey)),
      kid,
    }));
    return Response.json({ keys: await Promise.all(keys) }, { status: keys.length ? 200 : 500 });
  });
  onTestFinished(() => fetched.mockRestore());

  const valid = { iss: `https://${domain}`, aud: ["tag"], exp: (NOW + 9 * DAY) / 1000 };
  const signToken = (claims, kid = "old", signer = kid) =>
    new SignJWT({ ...valid, ...claims })
      .setProtectedHeader({ alg: "RS256", kid })
      .sign(PAIRS[signer].privateKey);
  const call = async (token, { path = "/status", headers, ...init } = {}) =>
    site.fetch(`/admin/api${path}`, {
      ...init,
      headers: { "Cf-Access-Jwt-Assertion": await token, ...headers },
    });
  const fetchStatus = async (...given) => (await call(...given)).status;
  return { site, team, fetched, valid, signToken, call, fetchStatus };
}

test("only a token that the team signed for this application, and that has not expired, is taken", async () => {
  const { valid, signToken, call, fetchStatus } = await start();
  expect(await (await call(signToken(PERSON))).json()).toMatchObject({ author: PERSON.email });
  const refused = {
    audience: signToken({ ...PERSON, aud: ["other"] }),
    issuer: signToken({ ...PERSON, iss: "https://other.example" }),
    expired: signToken({ ...PERSON, exp: NOW / 1000 }),
    endless: signToken({ ...PERSON, exp: undefined }),
    nameless: signToken({}),
    "wrong key": signToken(PERSON, "old", "next"),
    unsigned: new UnsecuredJWT({ ...valid, ...PERSON }).encode(),
  };
  for (const [fault, token] of Object.entries(refused))
    expect(await fetchStatus(token), fault).toBe(401);
});

test("a person needs the console's host and origin, and a service token neither", async () => {
  const { site, signToken, fetchStatus } = await start();
  const write = { path: "/leads/search", method: "POST", body: "{}" };
  expect(await fetchStatus(signToken(PERSON), write)).toBe(403);
  expect(await fetchStatus(signToken(PERSON), { ...write, headers: { Origin: ORIGIN } })).toBe(200);
  site.env.CONSOLE_HOST = "console.example.com";
  expect(await fetchStatus(signToken(PERSON))).toBe(403);
  expect(await fetchStatus(signToken(SERVICE), write)).toBe(200);
});

test("rotated keys are fetched when a token names one, but not for each such token", async () => {
  const { site, team, fetched, signToken, fetchStatus } = await start();
  expect(await fetchStatus(signToken(PERSON))).toBe(200);
  team.keys = ["next"];
  expect(await fetchStatus(signToken(PERSON, "next"))).toBe(401);
  site.now += MINUTE;
  expect(await fetchStatus(signToken(PERSON, "next"))).toBe(200);
  expect(await fetchStatus(signToken(PERSON, "old"))).toBe(401);
  expect(fetched).toHaveBeenCalledTimes(2);
});

test("while the keys cannot be fetched, the known ones serve for a day", async () => {
  const { site, team, signToken, fetchStatus } = await start();
  await fetchStatus(signToken(PERSON));
  team.keys = [];
  site.now += 2 * HOUR;
  expect(await fetchStatus(signToken(PERSON))).toBe(200);
  site.now += DAY;
  expect(await fetchStatus(signToken(PERSON))).toBe(401);
});
