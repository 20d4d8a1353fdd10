import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BotsClient } from "../../browser/azool/bots-client.ts";
import { saveRecord } from "../../browser/azool/record-file.ts";
import { Session } from "../../browser/azool/session.ts";
import { startBackground } from "../../browser/background.ts";
import { share } from "../../browser/share.ts";
import { Control } from "./Control.tsx";
import { SAVE } from "./icons.ts";
import { RulesControl } from "./rules-links.tsx";
import { HINT, Icon, NEW, RESTART, SHARE, UNDO } from "../site/Icon.tsx";
import { type Setup, setupLink } from "../../engine/azool/setup.ts";
import { GameView } from "./GameView.tsx";
import { ClaimQuestion } from "./ClaimQuestion.tsx";
import { occupants, toldApart } from "./occupants.ts";
import { Replay } from "./Replay.tsx";

const STALLED = "The bots could not be loaded. Check the connection, then retry.";
const UNSAVED =
  "This browser’s storage is full or blocked, so the game will be lost with this page. Save keeps it in a file.";

export interface LocalGameProps {
  setup: Setup;
  /** The URL of the bots' worker. */
  worker: string;
}

/** A game among people at this device and bots. */
export function LocalGame({ setup, worker }: LocalGameProps): JSX.Element {
  const session = useMemo(() => new Session(setup, new BotsClient(worker)), []);
  const [stepping, setStepping] = useState<boolean>();
  useLayoutEffect(() => session.start(), []);
  useEffect(() => {
    // Set by `azoolResumeScript`.
    document.documentElement.removeAttribute("data-resuming");
    startBackground();
  }, []);
  // The button that was pressed has gone, along with its view.
  useEffect(() => {
    if (stepping === undefined) return;
    document.querySelector<HTMLElement>(stepping ? "[aria-label='Next move']" : "[data-result]")?.focus();
  }, [stepping]);

  const game = session.game.value, { record, state } = game;
  const players = occupants(
    setup.seats,
    setup.names,
    session.you(),
  );
  if (stepping) {
    return (
      <Replay
        record={record}
        players={players}
        home={session.people[0]}
        onClose={() => setStepping(false)}
      />
    );
  }

  async function shareLink(): Promise<void> {
    const url = location.origin + setupLink({ ...setup, names: [] }), handover = await share({ url });
    if (handover === "copied") session.notice.value = "Link copied. It deals a friend the same bag.";
    if (handover === "failed") session.notice.value = `For the same bag, send a friend ${url}`;
  }

  const stalled = session.stalled.value;
  return (
    <GameView
      record={record}
      players={players}
      seats={session.people}
      seenMoves={session.seenMoves.value}
      hint={session.hint.value}
      notice={stalled ? STALLED : session.notice.value}
      warning={session.unsaved.value ? "Not saved" : undefined}
      panel={session.unsaved.value && <p class="notice text-sm">{UNSAVED}</p>}
      onMove={(move) => session.play(move)}
      onSettled={() => session.noteShown(game)}
      controls={
        <>
          <Control
            icon={UNDO}
            label="Undo"
            disabled={session.undoPoint() < 0}
            onClick={() => session.undo()}
          />
          {stalled ? <Control icon={RESTART} label="Retry" onClick={() => session.askBot()} /> : (
            <Control
              icon={HINT}
              label="Hint"
              disabled={state.phase !== "draft" || !session.people.includes(state.turn)}
              onClick={() => session.askHint()}
            />
          )}
          <Control icon={SAVE} label="Save" onClick={() => saveRecord(record)} />
          <Control icon={SHARE} label="Share" disabled={session.isLoaded()} onClick={shareLink} />
          <RulesControl />
          <a class="btn az-control" href="/azool">
            <Icon d={NEW} />New
          </a>
        </>
      }
      ending={
        <>
          {session.claim.value === "open" && <ClaimQuestion session={session} players={toldApart(players)} />}
          <a class="btn-main" href={setupLink({ ...setup, seed: "" })}>Play again</a>
          {!session.isLoaded() && (
            <button type="button" class="btn" onClick={() => session.restart()}>Same bag</button>
          )}
          <button type="button" class="btn" onClick={() => setStepping(true)}>Step through</button>
          <p class="min-h-[1.25rem] w-full text-center text-sm text-muted" role="status">
            {session.receipt.value}
          </p>
        </>
      }
    />
  );
}
