const KEY = "order-secret-for-tests";
export const ORDER_SECRET = `whsec_${btoa(KEY)}`;

export const paid = (id, fields = {}) => ({
  type: "order.paid",
  data: { id, amount: 1000, currency: "EUR", plan: "small", ...fields },
});

export const refunded = (id, order, fields = {}) => ({
  type: "order.refunded",
  data: { id, order, amount: 300, currency: "EUR", ...fields },
});

/** The request that a checkout would send, signed without any of the Worker's code. */
export async function signOrder(message, now = Date.now(), secret = KEY) {
  const body = typeof message === "string" ? message : JSON.stringify(message);
  const [id, seconds] = [crypto.randomUUID(), Math.floor(now / 1000)];
  const encode = (text) => new TextEncoder().encode(text);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", encode(secret), algorithm, false, ["sign"]);
  const signature = await crypto.subtle.sign("HMAC", key, encode(`${id}.${seconds}.${body}`));
  const headers = {
    "Webhook-Id": id,
    "Webhook-Timestamp": String(seconds),
    "Webhook-Signature": `v1,${btoa(String.fromCharCode(...new Uint8Array(signature)))}`,
  };
  return { method: "POST", body, headers };
}
