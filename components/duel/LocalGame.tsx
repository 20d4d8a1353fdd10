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
import { NextBot } from "../record/NextBot.tsx";
import { Control } from "../site/Control.tsx";
import { Icon, NEW, RESTART, SHARE, UNDO } from "../site/Icon.tsx";
import { RulesControl } from "../site/rules-links.tsx";
import { DuelView } from "./DuelView.tsx";

/** Many times the longest think. */
const PATIENCE_MS = 30_000;
const STALLED = "The bot could not be loaded. Check the connection, then retry.";
const UNSAVED = "This browser’s storage is full or blocked, so the game will be lost with this page.";

/** Where the finished game stands with the record. Of two people at one device, it can hold only one. */
function Receipt({ session }: { session: Session }): JSX.Element {
  const delivery = session.delivery.value, assisted = session.assisted.value;
  if (session.people.length === 2 && !session.reported.value) {
    return (
      <p class="to-review w-full" data-claim>
        Add it to your stats? Say who you were: {seatNames(session.setup).map((name, seat) => (
          <button
            key={seat}
            type="button"
            class="link"
            onClick={() => session.report(seat)}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </p>
    );
  }
  return (
    <p class="to-review w-full" role="status" data-receipt={delivery?.state}>
      {delivery?.state === "sent" &&
        (assisted ? "This game is in your stats, as played with help." : "This game is in your stats.")}
      {delivery?.state === "waiting" && "This game will go into your stats once the server can be reached."}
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
      <a class="btn-main" href={setupLink(rematch)} data-rematch>Rematch</a>
      <a class="btn" href={review} data-review-link>Review</a>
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
    note: seat === you && session.assisted.value ? "with help" : undefined,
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
    const result = await share({ text: "Try this board of Duel:", url });
    if (result === "copied") {
      setShared({ position, text: "Link copied. It opens this board from the start." });
    }
    if (result === "failed") setShared({ position, text: "To share this board, send this page’s address." });
  }

  function restart(): void {
    if (undoPoint < 0 || confirm("Start this board again?")) session.rewind(0);
  }

  const fault = session.stalled.value ? STALLED : session.unsaved.value ? UNSAVED : undefined;
  return (
    <>
      <h1 class="sr-only">Duel</h1>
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
                Retry
              </button>
            )}
            <Control
              icon={UNDO}
              label="Undo"
              disabled={undoPoint < 0}
              onClick={() => session.rewind(undoPoint)}
            />
            <Control
              icon={RESTART}
              label="Restart"
              disabled={undoPoint < 0 && !isOver(position)}
              onClick={restart}
            />
            <RulesControl kind="duel" />
            <Control icon={SHARE} label="Share" onClick={shareBoard} />
            <a class="btn board-control" href="/duel">
              <Icon d={NEW} />New
            </a>
          </>
        }
      />
    </>
  );
}
