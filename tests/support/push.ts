/** A push service on loopback. It checks who signed each message, and decrypts it as a browser would (RFC 8291). */
import { Buffer } from "node:buffer";
import { createDecipheriv, createECDH, type ECDH, hkdfSync, randomBytes } from "node:crypto";
import { assert, assertEquals } from "@std/assert";
import type { Alert } from "../../engine/player/alerts.ts";
import type { Client } from "./app.ts";

export interface Delivery {
  alert: Alert;
  headers: Headers;
  /** The public key that signed it. */
  signer: string;
}

function decrypt(body: Buffer, own: ECDH, auth: Buffer): string {
  const salt = body.subarray(0, 16), theirs = body.subarray(21, 86), sealed = body.subarray(86);
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), own.getPublicKey(), theirs]);
  const secret = Buffer.from(hkdfSync("sha256", own.computeSecret(theirs), auth, info, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** Throws unless the request has a good token (RFC 8292). */
async function signerOf({ url, headers }: Request): Promise<string> {
  const [, text, claims, signature, signer] = /^vapid t=(\S+?\.(\S+?))\.(\S+), k=(\S+)$/.exec(
    headers.get("authorization")!,
  )!;
  const bytes = (base64: string) => Buffer.from(base64, "base64url");
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes(signer), algorithm, false, ["verify"]);
  assert(await crypto.subtle.verify(algorithm, key, bytes(signature), Buffer.from(text)));
  const { aud, exp, sub } = JSON.parse(bytes(claims).toString()), left = exp - Date.now() / 1000;
  assertEquals([aud, left > 0 && left <= 86_400, sub.startsWith("https://")], [
    new URL(url).origin,
    true,
    true,
  ]);
  return signer;
}

/** One browser's subscription, and what has come for it. */
export class Inbox {
  readonly #own = createECDH("prime256v1");
  readonly #auth = randomBytes(16);
  readonly subscription;
  readonly deliveries: Delivery[] = [];
  answer: () => Response | Promise<Response> = () => new Response(null, { status: 201 });

  constructor(origin: string) {
    const keys = {
      p256dh: this.#own.generateKeys().toString("base64url"),
      auth: this.#auth.toString("base64url"),
    };
    this.subscription = { endpoint: `${origin}/${crypto.randomUUID()}`, expirationTime: null, keys };
  }

  async receive(request: Request): Promise<Response> {
    const headers = new Headers(request.headers), signer = await signerOf(request);
    const alert = JSON.parse(decrypt(Buffer.from(await request.arrayBuffer()), this.#own, this.#auth));
    this.deliveries.push({ alert, headers, signer });
    return this.answer();
  }

  /** The titles that have come since the last call, without the marks that isolate names. */
  take(): string[] {
    return this.deliveries.splice(0).map(({ alert }) => alert.title.replace(/[\u2068\u2069]/g, ""));
  }
}

/** `await using push = new PushService()`. Name its `origin` in `PUSH_ORIGINS`. */
export class PushService implements AsyncDisposable {
  readonly #inboxes = new Map<string, Inbox>();
  readonly #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => this.#inboxes.get(request.url)?.receive(request) ?? new Response(null, { status: 404 }),
  );
  readonly origin = `http://127.0.0.1:${this.#server.addr.port}`;

  inbox(): Inbox {
    const inbox = new Inbox(this.origin);
    this.#inboxes.set(inbox.subscription.endpoint, inbox);
    return inbox;
  }

  async subscribe(client: Client): Promise<Inbox> {
    const inbox = this.inbox();
    await client.json("/api/push", { subscription: inbox.subscription });
    return inbox;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#server.shutdown();
  }
}
