import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { followOwner } from "../../browser/player/handover.ts";
import { outbox } from "../../browser/record/outbox.ts";
import { getCookie, setCookie } from "../../browser/site/storage.ts";
import { instead } from "../site/instead.ts";

/** The server sets it when it finds the device's token revoked. */
const COOKIE = "signed-out";

/** `known` is what the server knew as it drew the page. The answer to a finished game can bring the news later. */
export function SignedOutNotice({ known }: { known?: boolean }): JSX.Element | null {
  const [signedOut, setSignedOut] = useState(known);
  useEffect(() => outbox().waiting.subscribe(() => setSignedOut(!!getCookie(COOKIE))), []);
  useEffect(followOwner, []);
  if (!signedOut) return null;

  function dismiss(): void {
    setCookie(COOKIE, "");
    setSignedOut(false);
  }

  return (
    <form
      class="notice mx-auto my-2 max-w-xl text-sm"
      method="post"
      action="/stats/dismiss"
      aria-label="Signed out"
      onSubmit={instead(dismiss)}
    >
      <p role="alert">
        <b>This device was signed out.</b> Unless your record was deleted, you can{" "}
        <a class="link" href="/sign-in">sign in again</a>.
      </p>
      <button type="submit" class="link py-1">Dismiss</button>
    </form>
  );
}
