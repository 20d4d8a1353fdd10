import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../browser/flood/session.ts";
import { Dialog } from "../../site/Dialog.tsx";
import { say } from "../../../words/say.ts";

/** What help would cost, said as it is about to be paid. */
export function priceOfHelp(session: Session): string {
  if (session.game.helped.value) return say.floodPanels.givesAway;
  if (session.risksStreak()) {
    return say.floodPanels.costsStreak;
  }
  return session.link.grade ? say.floodPanels.costsGrade : say.floodPanels.costsStars;
}

interface Props {
  session: Session;
  what: "hint" | "solution" | "review";
}

export function Question({ session, what, onAgree }: Props & { onAgree(): void }): JSX.Element {
  const decline = (): void => session.view.show();
  return (
    <Dialog title={say.floodPanels.questions[what]} onClose={decline} inHistory>
      <p data-price>{priceOfHelp(session)}</p>
      <p class="ways">
        <button type="button" class="btn-main" onClick={decline}>
          {session.game.saved.value ? say.floodPanels.keepPlaying : say.floodPanels.playFirst}
        </button>
        <button type="button" class="btn" onClick={onAgree}>{say.floodPanels.answers[what]}</button>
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
