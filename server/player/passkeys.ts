/** The two WebAuthn ceremonies: making a passkey, and signing in with one. */
import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/server";
import * as v from "valibot";
import { InputError } from "../../engine/errors.ts";
import type { SignInReceipt } from "../../engine/player/view.ts";
import { readMemberName } from "../../store/groups/memberships.ts";
import { hash } from "../../store/hash.ts";
import {
  addPasskey,
  CHALLENGE_MS,
  type Credential,
  findKey,
  holdsKey,
  type Passkey,
  readPasskeys,
  saveChallenge,
  spendChallenge,
} from "../../store/player/credentials.ts";
import { MAX_KEYS, tooManyKeys } from "../../store/player/joining.ts";
import { say } from "../../words/say.ts";
import type { RequestState } from "../http/state.ts";
import { signInAs, welcome } from "./sign-in.ts";

/** EdDSA, ES256 and RS256. */
const ALGORITHMS = [-8, -7, -257];

const Bytes = v.pipe(v.string(), v.maxLength(8000), v.regex(/^[\w-]+$/, "must be base64url"));
const CREDENTIAL = {
  id: Bytes,
  rawId: Bytes,
  type: v.literal("public-key"),
  clientExtensionResults: v.object({}),
};
export const NewPasskey = v.object({
  ...CREDENTIAL,
  response: v.object({ clientDataJSON: Bytes, attestationObject: Bytes }),
});
export const Signature = v.object({
  ...CREDENTIAL,
  response: v.object({ clientDataJSON: Bytes, authenticatorData: Bytes, signature: Bytes }),
});

/** It takes half a second to load, which a server that sees no passkey is spared. */
function library(): Promise<typeof import("@simplewebauthn/server")> {
  return import("@simplewebauthn/server");
}

const siteOf = ({ origin }: RequestState): string => new URL(origin).hostname;

/** What both ceremonies expect of an answer. A security key with no PIN will do, as a recovery key does. */
function expectations(state: RequestState): {
  expectedOrigin: string[];
  expectedRPID: string;
  requireUserVerification: false;
} {
  // Behind a proxy that is not trusted, our own https pages arrive over http.
  const expectedOrigin = [state.origin, state.origin.replace("http:", "https:")];
  return { expectedOrigin, expectedRPID: siteOf(state), requireUserVerification: false };
}

function refusal(): InputError {
  return new InputError("bad_passkey", "The passkey's answer was wrong, or came too late. Try again.", {
    reason: "wrongPasskey",
  });
}

/** The challenge that an answer claims to meet, once it is known to be the caller's and has been used up. */
async function takeChallenge(state: RequestState, clientDataJSON: string): Promise<string> {
  const { decodeClientDataJSON } = await import("@simplewebauthn/server/helpers");
  const challenge = await orRefuse(() => String(decodeClientDataJSON(clientDataJSON).challenge));
  if (await spendChallenge(state.db, (await state.caller.player()).device, challenge)) return challenge;
  throw refusal();
}

/** The library throws a plain error at whatever is malformed or false. */
function orRefuse<T>(check: () => T | Promise<T>): Promise<T> {
  return Promise.try(check).catch(() => Promise.reject(refusal()));
}

export async function optionsToMake(state: RequestState): Promise<PublicKeyCredentialCreationOptionsJSON> {
  const { db } = state, player = await state.caller.player();
  if ((player.keys?.length ?? 0) >= MAX_KEYS) throw tooManyKeys();
  const [{ generateRegistrationOptions }, passkeys, name] = await Promise.all([
    library(),
    readPasskeys(db, player),
    readMemberName(db, player),
  ]);
  const user = hash(`passkey user ${player.id}`);
  // The digits tell apart two players who keep their passkeys on one computer.
  const number = parseInt(user.slice(0, 3), 16);
  const userName = name ? `${name} ${number}` : say.names.player({ number });
  const options = await generateRegistrationOptions({
    rpName: "Color Match",
    rpID: siteOf(state),
    userID: Uint8Array.fromHex(user),
    userName,
    userDisplayName: userName,
    timeout: CHALLENGE_MS,
    supportedAlgorithmIDs: ALGORITHMS,
    excludeCredentials: passkeys.map(({ id }) => ({ id })),
    authenticatorSelection: { residentKey: "required", userVerification: "preferred" },
  });
  await saveChallenge(db, player.device, options.challenge);
  return options;
}

export async function optionsToSignIn(state: RequestState): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const { generateAuthenticationOptions } = await library();
  const options = await generateAuthenticationOptions({ rpID: siteOf(state), timeout: CHALLENGE_MS });
  await saveChallenge(state.db, (await state.caller.player()).device, options.challenge);
  return options;
}

export async function savePasskey(
  state: RequestState,
  response: v.InferOutput<typeof NewPasskey>,
): Promise<void> {
  const visitor = await state.caller.visitor();
  if (holdsKey(visitor, { kind: "passkey", text: response.id })) return;
  const expectedChallenge = await takeChallenge(state, response.response.clientDataJSON);
  const { verifyRegistrationResponse } = await library();
  const { decodeAttestationObject, isoBase64URL } = await import("@simplewebauthn/server/helpers");
  const passkey = await orRefuse(async (): Promise<Passkey> => {
    // We ask for no certificate, and to check one the library would fetch the addresses that it names.
    const attestation = decodeAttestationObject(isoBase64URL.toBuffer(response.response.attestationObject));
    if (!["none", "packed"].includes(attestation.get("fmt")) || attestation.get("attStmt").get("x5c")) {
      throw refusal();
    }
    const { registrationInfo } = await verifyRegistrationResponse({
      ...expectations(state),
      response,
      expectedChallenge,
      supportedAlgorithmIDs: ALGORITHMS,
    });
    if (registrationInfo?.credential.id !== response.id) throw refusal();
    return { id: response.id, publicKey: registrationInfo.credential.publicKey };
  });
  if (!await addPasskey(state.db, visitor, passkey)) throw refusal();
}

export async function signInByPasskey(
  state: RequestState,
  response: v.InferOutput<typeof Signature>,
): Promise<SignInReceipt> {
  const credential: Credential = { kind: "passkey", text: response.id };
  const [player, found] = await Promise.all([state.caller.player(), findKey(state.db, credential)]);
  if (holdsKey(player, credential)) return welcome(state, "merged");
  if (!found?.passkey) {
    throw new InputError(
      "bad_passkey",
      "That passkey was removed, or its player was deleted. Try another way.",
      { reason: "removedPasskey" },
    );
  }
  const expectedChallenge = await takeChallenge(state, response.response.clientDataJSON);
  const { verifyAuthenticationResponse } = await library();
  // A passkey is copied between its owner's devices on purpose, so its count of uses proves nothing.
  const known = { ...found.passkey, counter: 0 };
  const { verified } = await orRefuse(() =>
    verifyAuthenticationResponse({ ...expectations(state), response, expectedChallenge, credential: known })
  );
  const receipt = verified && await signInAs(state, found.holder, credential);
  if (!receipt) throw refusal();
  return receipt;
}
