import { signal } from "@preact/signals";
import { SIGNED_OUT_COOKIE } from "../../engine/signed-out.ts";
import { getCookie, setCookie } from "../site/storage.ts";

/** Whether to say that this device was signed out. Undefined until the page has looked for itself. */
export const signedOut = signal<boolean | undefined>(undefined);

/** Call it after an answer from the server, any of which can bring the news. */
export function checkSignedOut(): void {
  signedOut.value = !!getCookie(SIGNED_OUT_COOKIE);
}

export function dismissSignedOut(): void {
  setCookie(SIGNED_OUT_COOKIE, "");
  signedOut.value = false;
}
