import { createHash } from "node:crypto";

/** 128 bits of SHA-256, in lower-case hex so that it survives in a link. */
export function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

/** 128 random bits, in the same form. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint8Array(16)).toHex();
}
