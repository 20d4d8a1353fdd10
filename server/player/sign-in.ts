/** Signing in with a key, and what follows any way of becoming another player. */
import { InputError } from "../../engine/errors.ts";
import { parseRecoveryKey } from "../../engine/player/recovery-key.ts";
import type { SignInReceipt } from "../../engine/player/view.ts";
import { type Credential, findKey, joinByKey } from "../../store/player/credentials.ts";
import { type Arrival, MAX_MERGING } from "../../store/player/joining.ts";
import type { Person } from "../../store/player/players.ts";
import { mergeSome } from "../../store/record/transfer.ts";
import type { RequestState } from "../http/state.ts";
import { SIGNED_OUT_COOKIE } from "./identity.ts";

/** Carries the player's palette to the next page, which stores it and removes the cookie. */
export const NEW_PALETTE_COOKIE = "new-palette";

export async function welcome(state: RequestState, arrival: Arrival): Promise<SignInReceipt> {
  const { id, merging, palette = "" } = await state.caller.reread();
  state.cookies.set(SIGNED_OUT_COOKIE, "");
  state.cookies.set(NEW_PALETTE_COOKIE, palette);
  const done = merging.length === 0 || (await mergeSome(state.db, id)).done;
  return { switched: arrival === "switched", done };
}

/** Makes the caller `holder`, who has been shown to hold `credential`. Null if that key has ended meanwhile. */
export async function signInAs(
  state: RequestState,
  holder: Person,
  credential: Credential,
): Promise<SignInReceipt | null> {
  const { db, caller } = state;
  // The browsers that left these merges unfinished may be gone, and a full list would keep their player out.
  if (holder.merging.length >= MAX_MERGING / 2) await mergeSome(db, holder.id);
  const arrival = await joinByKey(db, await caller.visitor(), holder.id, credential);
  return arrival && welcome(state, arrival);
}

export async function signInByRecoveryKey(state: RequestState, typed: string): Promise<SignInReceipt> {
  const credential: Credential = { kind: "recovery", text: parseRecoveryKey(typed) };
  const found = await findKey(state.db, credential);
  const receipt = found && await signInAs(state, found.holder, credential);
  if (receipt) return receipt;
  throw new InputError(
    "bad_key",
    "That key does not work. Check each letter. If you have made a newer key, use that one.",
    { reason: "wrongKey" },
  );
}
