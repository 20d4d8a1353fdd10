import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { followOwner } from "../../browser/player/handover.ts";
import { outbox } from "../../browser/record/outbox.ts";
import { getCookie } from "../../browser/site/storage.ts";
import { lazy } from "../site/lazy.tsx";

const Form = lazy(async () => (await import("./SignedOutForm.tsx")).SignedOutForm);

/**
 * Notices that the page's player has gone, as the answer to a finished game can reveal. If that was `known` as the page
 * was drawn, the server has drawn the form itself.
 */
export function SignedOutNotice({ known }: { known?: boolean }): JSX.Element | null {
  const [signedOut, setSignedOut] = useState(false);
  useEffect(() => {
    followOwner();
    return outbox().waiting.subscribe(() => setSignedOut(!!getCookie("signed-out")));
  }, []);
  return signedOut && !known ? <Form /> : null;
}
