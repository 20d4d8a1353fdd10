import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { Dialog } from "../../site/Dialog.tsx";

const QUESTIONS = {
  hint: ["Take a hint?", "Show a hint"],
  solution: ["Show the solution?", "Show the solution"],
  review: ["Show the review?", "Show the review"],
};

/** What help would cost, said as it is about to be paid. */
export function priceOfHelp(session: Session): string {
  if (session.game.helped.value) return "It gives the board away.";
  if (session.risksStreak()) {
    return "With help, a win on this board earns no stars and no day of your streak.";
  }
  return session.link.grade
    ? "With help, a win on this puzzle earns no stars and doesn't count toward the next grade."
    : "With help, a win on this board earns no stars.";
}

interface Props {
  session: Session;
  what: keyof typeof QUESTIONS;
}

export function Question({ session, what, onAgree }: Props & { onAgree(): void }): JSX.Element {
  const [title, yes] = QUESTIONS[what], decline = (): void => session.view.show();
  return (
    <Dialog title={title} onClose={decline} inHistory>
      <p data-price>{priceOfHelp(session)}</p>
      <p class="ways">
        <button type="button" class="btn-main" onClick={decline}>
          {session.game.saved.value ? "Keep playing" : "Play it first"}
        </button>
        <button type="button" class="btn" onClick={onAgree}>{yes}</button>
      </p>
    </Dialog>
  );
}

/** Holds back help that would give a board away, if told to `ask`, until the player has seen its price and agreed. */
export function AskFirst(
  { ask, children, ...props }: Props & { ask: boolean; children: JSX.Element },
): JSX.Element {
  const [agreed, setAgreed] = useState(false);
  return agreed || !ask ? children : <Question {...props} onAgree={() => setAgreed(true)} />;
}
