/** The browser's half of making a passkey and of signing in with one. */
import { browserSupportsWebAuthn, startAuthentication, startRegistration } from "@simplewebauthn/browser";
import type { SignInReceipt } from "../../engine/player/view.ts";
import { finishMerge } from "../record/transfer.ts";
import { type Outcome, request } from "../site/request.ts";

/** `canceled` is also what a browser says when it has no passkey, or cannot reach one. */
export type Trouble = { state: "canceled" | "has one" };

/** A passkey belongs to a site's name, so an IP address has none. */
export function canUsePasskeys(): boolean {
  return browserSupportsWebAuthn() && !/^[\d.]+$|:/.test(location.hostname);
}

async function ceremony<Options, T>(
  to: "make" | "sign-in",
  ask: (request: { optionsJSON: Options }) => Promise<unknown>,
  url: string,
): Promise<Outcome<T> | Trouble> {
  const options = await request<Options>("/api/passkeys/options", { to });
  if (options.state !== "answered") return options;
  try {
    const answer = await ask({ optionsJSON: options.answer });
    const outcome = await request<T>(url, answer);
    // Sending it again is safe, and spares the person a second prompt.
    return outcome.state === "later" ? request<T>(url, answer) : outcome;
  } catch (error) {
    return { state: (error as Error).name === "InvalidStateError" ? "has one" : "canceled" };
  }
}

export function makePasskey(): Promise<Outcome<unknown> | Trouble> {
  return ceremony("make", startRegistration, "/api/passkeys");
}

export async function signInByPasskey(): Promise<Outcome<unknown> | Trouble> {
  const outcome: Outcome<SignInReceipt> | Trouble = await ceremony(
    "sign-in",
    startAuthentication,
    "/api/passkeys/sign-in",
  );
  // If this fails, the Stats page goes on with the merge.
  if (outcome.state === "answered" && !outcome.answer.done) await finishMerge(() => {}).catch(() => {});
  return outcome;
}
