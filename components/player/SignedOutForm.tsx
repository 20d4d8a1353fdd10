import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setCookie } from "../../browser/site/storage.ts";
import { instead } from "../site/instead.ts";

/** Says that the server found this device's token revoked, until the player dismisses it. */
export function SignedOutForm(): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;

  function dismiss(): void {
    setCookie("signed-out", "");
    setDismissed(true);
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
