import type { JSX } from "preact";
import { dismissSignedOut, signedOut } from "../../browser/player/signed-out.ts";
import { instead } from "../site/instead.ts";

/** `known` is what the server knew as it drew the page. */
export function SignedOutNotice({ known }: { known?: boolean }): JSX.Element | null {
  if (!(signedOut.value ?? known)) return null;
  return (
    <form
      class="notice mx-auto my-2 max-w-xl text-sm"
      method="post"
      action="/stats/dismiss"
      aria-label="Signed out"
      onSubmit={instead(dismissSignedOut)}
    >
      <p role="alert">
        <b>This device was signed out</b>{" "}
        from another, and has begun a new record. If the old one was not deleted, link this device again from
        Stats on the other.
      </p>
      <button type="submit" class="link py-1">Dismiss</button>
    </form>
  );
}
