/** A passkey in software, for tests of the server that need no browser. */
import { isoBase64URL, isoCBOR } from "@simplewebauthn/server/helpers";
import { Buffer } from "node:buffer";
import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import type { Client } from "./app.ts";

const sha256 = (data: string | Uint8Array) => createHash("sha256").update(data).digest();
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64url");

const [USER_PRESENT, HAS_CREDENTIAL] = [0x01, 0x40];

export class Authenticator {
  readonly #keys = generateKeyPairSync("ec", { namedCurve: "P-256" });

  constructor(readonly id = text(randomBytes(16))) {}

  /** Asks the server for a challenge, and returns what a browser would post to `/api/passkeys`. */
  async create(client: Client, origin = client.origin) {
    const { challenge, rp } = await client.json<{ challenge: string; rp: { id: string } }>(
      "/api/passkeys/options",
      { to: "make" },
    );
    const { x, y } = this.#keys.publicKey.export({ format: "jwk" }), id = isoBase64URL.toBuffer(this.id);
    const [xBytes, yBytes] = [x, y].map((part) => isoBase64URL.toBuffer(part!));
    // In COSE's numbers: an elliptic key, for ES256, on P-256.
    const publicKey = new Map<number, number | Uint8Array>([[1, 2], [3, -7], [-1, 1], [-2, xBytes], [
      -3,
      yBytes,
    ]]);
    const authData = Buffer.concat([
      sha256(rp.id),
      Uint8Array.of(USER_PRESENT | HAS_CREDENTIAL, 0, 0, 0, 0),
      new Uint8Array(16),
      Uint8Array.of(0, id.length),
      id,
      isoCBOR.encode(publicKey),
    ]);
    const attestation = { fmt: "none", attStmt: new Map(), authData: new Uint8Array(authData) };
    return this.#answer({ type: "webauthn.create", challenge, origin }, {
      attestationObject: text(isoCBOR.encode(new Map(Object.entries(attestation)))),
    });
  }

  /** The same for `/api/passkeys/sign-in`. */
  async sign(client: Client, origin = client.origin) {
    const { challenge, rpId } = await client.json<{ challenge: string; rpId: string }>(
      "/api/passkeys/options",
      { to: "sign-in" },
    );
    const clientData = { type: "webauthn.get", challenge, origin };
    const authData = Buffer.concat([sha256(rpId), Uint8Array.of(USER_PRESENT, 0, 0, 0, 0)]);
    const signed = Buffer.concat([authData, sha256(JSON.stringify(clientData))]);
    return this.#answer(clientData, {
      authenticatorData: text(authData),
      signature: text(sign("sha256", signed, this.#keys.privateKey)),
    });
  }

  #answer(clientData: object, rest: object) {
    const response = { clientDataJSON: text(Buffer.from(JSON.stringify(clientData))), ...rest };
    return { id: this.id, rawId: this.id, type: "public-key", clientExtensionResults: {}, response };
  }
}

/** Gives the client's player a passkey. */
export async function withPasskey(client: Client): Promise<Authenticator> {
  const authenticator = new Authenticator();
  const res = await client.post("/api/passkeys", await authenticator.create(client));
  if (!res.ok) throw new Error(`/api/passkeys answered ${res.status}: ${await res.text()}`);
  return authenticator;
}
