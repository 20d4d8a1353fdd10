import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Session } from "../../browser/duel/session.ts";
import { startBackground } from "../../browser/site/background.ts";
import { share } from "../../browser/site/share.ts";
import { WorkerClient } from "../../browser/site/worker-client.ts";
import { botName, isBot } from "../../engine/duel/bot-names.ts";
import { BOT_RATINGS } from "../../engine/duel/bot-ratings.ts";
import { isOver } from "../../engine/duel/game.ts";
import { reviewLink } from "../../engine/duel/review-link.ts";
import { rematchOf, seatNames, type Setup, setupLink } from "../../engine/duel/setup.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { NextBot } from "../record/NextBot.tsx";
import { Control } from "../site/Control.tsx";
import { Icon, NEW, RESTART, SHARE, UNDO } from "../site/Icon.tsx";
import { RulesControl } from "../site/rules-links.tsx";
import { DuelView } from "./DuelView.tsx";

/** Many times the longest think. */
const PATIENCE_MS = 30_000;

/** Where the finished game stands with the record. Of two people at one device, it can hold only one. */
function Receipt({ session }: { session: Session }): JSX.Element {
  const delivery = session.delivery.value, assisted = session.assisted.value;
  if (session.isUnclaimed()) {
    return (
      <p class="to-review w-full" data-claim>
        {say.duel.claim} {seatNames(session.setup).map((name, seat) => (
          <button
            key={seat}
            type="button"
            class="link"
            onClick={() => session.report(seat)}
          >
            <bdi>{shownName(name)}</bdi>
          </button>
        ))}
      </p>
    );
  }
  return (
    <p class="to-review w-full" role="status" data-receipt={delivery?.state}>
      {delivery?.state === "sent" &&
        (assisted ? say.duel.recordedWithHelp : say.duel.recorded)}
      {delivery?.state === "waiting" && say.duel.recordedLater}
      {delivery?.state === "refused" && delivery.message}
    </p>
  );
}

/** The ways on from a game that has ended. */
function Ending({ session, you }: { session: Session; you?: number }): JSX.Element {
  const { setup } = session, end = session.position.value, rematch = rematchOf(setup);
  const rival = you !== undefined && setup.seats.find(isBot);
  const review = reviewLink({ seed: setup.seed, moves: end.moves, names: seatNames(setup), you });
  return (
    <>
      <a class="btn-main" href={setupLink(rematch)} data-rematch>{say.duel.rematch}</a>
      <a class="btn" href={review} data-review-link>{say.duel.review}</a>
      <Receipt session={session} />
      {rival && (
        <NextBot
          kind="duel"
          bots={BOT_RATINGS}
          played={rival}
          nameOf={botName}
          linkTo={(bot) =>
            setupLink({ ...rematch, seats: rematch.seats.map((kind) => isBot(kind) ? bot : kind) })}
        />
      )}
    </>
  );
}

/** A game between people at this device and bots. `worker` is the URL of the bots' worker. */
export function LocalGame({ setup, worker }: { setup: Setup; worker: string }): JSX.Element {
  const session = useMemo(() => new Session(setup, new WorkerClient(worker, PATIENCE_MS)), []);
  const { people } = session, position = session.position.value, undoPoint = session.undoPoint();
  const you = people.length === 1 ? people[0] : undefined;
  const players = seatNames(setup).map((name, seat) => ({
    name,
    you: seat === you,
    note: seat === you && session.assisted.value ? say.duel.notes.helped : undefined,
  }));
  const [shared, setShared] = useState({ position, text: "" });

  // Before the next frame, so that the saved game is the first that a tap can meet.
  useLayoutEffect(() => {
    session.start();
    delete document.documentElement.dataset.resuming;
    startBackground();
  }, []);

  async function shareBoard(): Promise<void> {
    const url = location.origin + setupLink({ ...setup, names: [] });
    const result = await share({ text: say.duel.shareText, url });
    if (result === "copied") setShared({ position, text: say.duel.copied });
    if (result === "failed") setShared({ position, text: say.duel.shareByHand });
  }

  function restart(): void {
    const losesGame = undoPoint >= 0 || session.isUnclaimed();
    if (!losesGame || confirm(say.duel.restartQuestion)) session.rewind(0);
  }

  const fault = session.stalled.value
    ? say.duel.botFailed
    : session.unsaved.value
    ? say.duel.unsaved
    : undefined;
  return (
    <>
      <h1 class="sr-only">{say.names.games.duel}</h1>
      <DuelView
        position={position}
        players={players}
        home={you}
        seats={people}
        onMove={(color) => session.play(color)}
        notice={shared.position === position && shared.text || fault}
        ending={<Ending session={session} you={you} />}
        controls={
          <>
            {session.stalled.value && (
              <button
                type="button"
                class="btn-main w-full"
                onClick={() => session.askBot()}
              >
                {say.duel.retry}
              </button>
            )}
            <Control
              icon={UNDO}
              label={say.duel.controls.undo}
              disabled={undoPoint < 0}
              onClick={() => session.rewind(undoPoint)}
            />
            <Control
              icon={RESTART}
              label={say.duel.controls.restart}
              disabled={undoPoint < 0 && !isOver(position)}
              onClick={restart}
            />
            <RulesControl kind="duel" />
            <Control icon={SHARE} label={say.duel.controls.share} onClick={shareBoard} />
            <a class="btn board-control" href="/duel">
              <Icon d={NEW} />
              {say.duel.controls.new}
            </a>
          </>
        }
      />
    </>
  );
}
