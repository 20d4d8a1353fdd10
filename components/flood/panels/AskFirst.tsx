import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { Dialog } from "../../site/Dialog.tsx";
import { priceOf } from "../play/price.ts";

interface Props {
  session: Session;
  /** The help, such as "the solution". */
  what: string;
  /** Whether to ask at all. */
  ask: boolean;
  children: JSX.Element;
}

/** Holds back help that would give a board away, until the player has seen its price and agreed. */
export function AskFirst({ session, what, ask, children }: Props): JSX.Element {
  const [agreed, setAgreed] = useState(!ask);
  if (agreed) return children;
  const decline = (): void => session.show();
  return (
    <Dialog title={`Show ${what}?`} onClose={decline} inHistory>
      <p data-price>{`It gives the board away. ${session.helped.value ? "" : priceOf(session, "that")}`}</p>
      <p class="ways">
        <button type="button" class="btn-main" onClick={decline}>
          {session.played.value ? "Keep playing" : "Play it first"}
        </button>
        <button type="button" class="btn" onClick={() => setAgreed(true)}>{`Show ${what}`}</button>
      </p>
    </Dialog>
  );
}
