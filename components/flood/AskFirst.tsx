import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../browser/flood/session.ts";
import { priceOf } from "./price.ts";

interface Props {
  session: Session;
  /** The help, such as "the solution". */
  what: string;
  /** Whether to ask at all. */
  ask: boolean;
  children: ComponentChildren;
}

/** Holds back help that would give a board away, until the player has seen its price and agreed. */
export function AskFirst({ session, what, ask, children }: Props): JSX.Element {
  const [agreed, setAgreed] = useState(!ask);
  if (agreed) return <>{children}</>;
  const agree = (event: Event): void => {
    (event.target as Element).closest<HTMLElement>(".panel")!.focus({ preventScroll: true });
    setAgreed(true);
  };
  return (
    <>
      <p data-price>
        {`This gives the board away. ${session.helped.value ? "" : priceOf(session, what)}`}
      </p>
      <p class="ways">
        <button type="button" class="btn-main" onClick={() => session.show()}>Keep playing</button>
        <button type="button" class="btn" onClick={agree}>{`Show ${what}`}</button>
      </p>
    </>
  );
}
