/** The Web Push protocol: the server's keys, a browser's subscription, and the request that carries an alert. */
import { encryptNotification } from "@block65/webcrypto-web-push";
import { Buffer } from "node:buffer";
import * as v from "valibot";
import { InputError, quote } from "../../../engine/errors.ts";
import type { Alert } from "../../../engine/player/alerts.ts";
import { hash } from "../../../store/hash.ts";
import type { PushKeys } from "../../../store/player/alerts.ts";
import type { Subscription } from "../../../store/player/players.ts";
import { mayPostTo } from "./origins.ts";

type Address = Pick<Subscription, "endpoint" | "keys">;

export interface Message extends Alert {
  /** How long the push service may hold it for a device that is off. */
  keepMs: number;
  /** Whether it is worth waking a device that is saving its battery. */
  urgent?: boolean;
}

const ES256 = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const TOKEN_SECONDS = 12 * 60 * 60;
const MAX_ENDPOINT = 2048;

const KeyText = v.pipe(v.string(), v.maxLength(100));
const Given = v.object({ endpoint: v.string(), keys: v.object({ p256dh: KeyText, auth: KeyText }) });

const base64url = (bytes: ArrayBuffer): string => Buffer.from(bytes).toString("base64url");

export async function drawKeys(): Promise<PushKeys> {
  const pair = await crypto.subtle.generateKey(ES256, true, ["sign"]);
  return {
    publicKey: base64url(await crypto.subtle.exportKey("raw", pair.publicKey)),
    privateKey: await crypto.subtle.exportKey("jwk", pair.privateKey),
  };
}

function encrypt(address: Address, text: string): Promise<Uint8Array<ArrayBuffer>> {
  // Padded to the full 4 KB, a message would be too long for Firefox on Android.
  return encryptNotification({ ...address, expirationTime: null }, Buffer.from(text), { pad: false });
}

/** A browser's `PushSubscription`, checked. Throws an `InputError` unless alerts could be sent to it. */
export async function parseSubscription(value: unknown, origins: readonly string[]): Promise<Address> {
  const refusal = (message: string): InputError =>
    new InputError("bad_subscription", message, { reason: "badSubscription" });
  const { success, output: address } = v.safeParse(Given, value);
  if (!success) throw refusal("A subscription has an endpoint, and the keys p256dh and auth.");
  const { endpoint } = address;
  if (endpoint.length > MAX_ENDPOINT) throw refusal(`An endpoint has at most ${MAX_ENDPOINT} characters.`);
  if (!mayPostTo(endpoint, origins)) {
    throw refusal(`This site sends no alerts through ${quote(URL.parse(endpoint)?.host || endpoint)}.`);
  }
  await encrypt(address, "").catch(() => {
    throw refusal("The subscription's keys are not a P-256 public key and a secret of 16 bytes.");
  });
  return address;
}

/** The token of RFC 8292. The library's own refuses a push service on plain http, which `PUSH_ORIGINS` may name. */
async function tokenFor({ endpoint, site }: Subscription, { privateKey }: PushKeys): Promise<string> {
  const claims = {
    aud: new URL(endpoint).origin,
    exp: Math.floor(Date.now() / 1000) + TOKEN_SECONDS,
    sub: site,
  };
  const text = [{ typ: "JWT", alg: "ES256" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  const key = await crypto.subtle.importKey("jwk", privateKey, ES256, false, ["sign"]);
  return `${text}.${base64url(await crypto.subtle.sign(ES256, key, Buffer.from(text)))}`;
}

export async function requestFor(
  subscription: Subscription,
  { keepMs, urgent, ...alert }: Message,
  keys: PushKeys,
): Promise<Request> {
  return new Request(subscription.endpoint, {
    method: "POST",
    redirect: "manual",
    headers: {
      authorization: `vapid t=${await tokenFor(subscription, keys)}, k=${keys.publicKey}`,
      "content-encoding": "aes128gcm",
      "content-type": "application/octet-stream",
      ttl: String(Math.ceil(keepMs / 1000)),
      urgency: urgent ? "high" : "normal",
      // The service replaces a waiting message of the same topic. It can read this, and a table's ID lets one in.
      topic: hash(alert.tag),
    },
    body: await encrypt(subscription, JSON.stringify(alert)),
  });
}
