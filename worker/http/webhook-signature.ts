import { MINUTE, SECOND } from "#domain/time.ts";

// Signatures as the Standard Webhooks specification has them, so that its libraries work with ours.

/** How far a call's timestamp may be from our clock. It limits replays. */
const TOLERANCE = 5 * MINUTE;

const encoder = new TextEncoder();

async function sign(
  secret: string,
  id: string,
  timestamp: string,
  body: string | ArrayBuffer,
): Promise<string> {
  const bytes = secret.startsWith("whsec_")
    ? Uint8Array.from(atob(secret.slice(6)), (character) => character.charCodeAt(0))
    : encoder.encode(secret);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes, algorithm, false, ["sign"]);
  const signed = await new Blob([`${id}.${timestamp}.`, body]).arrayBuffer();
  const signature = await crypto.subtle.sign("HMAC", key, signed);
  return `v1,${btoa(String.fromCharCode(...new Uint8Array(signature)))}`;
}

export async function signedHeaders(
  secret: string,
  id: string,
  seconds: number,
  body: string,
): Promise<Record<string, string>> {
  return {
    "Content-Type": "application/json",
    "Webhook-Id": id,
    "Webhook-Timestamp": String(seconds),
    "Webhook-Signature": await sign(secret, id, String(seconds), body),
  };
}

/** Says why a call's signature does not hold, if it does not. */
export async function findSignatureProblem(
  secret: string,
  headers: Headers,
  body: ArrayBuffer,
  now: number,
): Promise<string | undefined> {
  const [id, timestamp, signatures] = ["Id", "Timestamp", "Signature"].map((name) =>
    headers.get(`Webhook-${name}`),
  );
  if (!id || !timestamp || !signatures)
    return "Expected the headers Webhook-Id, Webhook-Timestamp and Webhook-Signature.";
  if (!(Math.abs(Number(timestamp) * SECOND - now) <= TOLERANCE))
    return "Expected Webhook-Timestamp to be epoch seconds, within five minutes of now.";
  const expected = encoder.encode(await sign(secret, id, timestamp, body));
  // A sender that is changing its secret lists a signature for each.
  const isSigned = signatures
    .split(" ")
    .map((signature) => encoder.encode(signature))
    .some(
      (given) => given.length === expected.length && crypto.subtle.timingSafeEqual(given, expected),
    );
  return isSigned ? undefined : "The signature does not match.";
}
