import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setCookie } from "../../browser/site/storage.ts";
import { say } from "../../words/say.ts";
import { instead } from "../site/instead.ts";
import { linkTo } from "../site/link-to.tsx";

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
      aria-label={say.signIn.noticeLabel}
      onSubmit={instead(dismiss)}
    >
      <p role="alert">
        {say.signIn.notice({ again: linkTo("/sign-in") })}
      </p>
      <button type="submit" class="link py-1">{say.signIn.dismiss}</button>
    </form>
  );
}
