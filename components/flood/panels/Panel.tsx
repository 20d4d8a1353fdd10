import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { Dialog } from "../../site/Dialog.tsx";
import { TitleRow } from "../../site/TitleRow.tsx";
import { priceOf } from "../words.ts";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A card that the player opened. It takes the focus, closes on Escape, and gives the focus back. */
export function Panel({ title, onClose, children }: Props): JSX.Element {
  const card = useRef<HTMLElement>(null);
  // Before the next frame, while an opener that the panel hides still has the focus.
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null, section = card.current!;
    const onKeyDown = (event: KeyboardEvent): unknown => event.key === "Escape" && onClose();
    section.focus({ preventScroll: true });
    section.scrollIntoView({ block: "nearest" });
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      if (section.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section ref={card} class="panel card pt-2" aria-label={title} tabIndex={-1}>
      <TitleRow title={title} onClose={onClose} />
      {children}
    </section>
  );
}

interface AskProps {
  session: Session;
  /** The help, such as "the solution". */
  what: string;
  /** Whether to ask at all. */
  ask: boolean;
  children: JSX.Element;
}

/** Holds back help that would give a board away, until the player has seen its price and agreed. */
export function AskFirst({ session, what, ask, children }: AskProps): JSX.Element {
  const [agreed, setAgreed] = useState(!ask);
  if (agreed) return children;
  const decline = (): void => session.view.show();
  return (
    <Dialog title={`Show ${what}?`} onClose={decline} inHistory>
      <p data-price>
        {`It gives the board away. ${session.game.helped.value ? "" : priceOf(session.game, "that")}`}
      </p>
      <p class="ways">
        <button type="button" class="btn-main" onClick={decline}>
          {session.game.played.value ? "Keep playing" : "Play it first"}
        </button>
        <button type="button" class="btn" onClick={() => setAgreed(true)}>{`Show ${what}`}</button>
      </p>
    </Dialog>
  );
}
