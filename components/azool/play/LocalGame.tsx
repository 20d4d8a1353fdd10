import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { BotsClient } from "../../../browser/azool/bots-client.ts";
import { saveTranscript } from "../../../browser/azool/transcript-file.ts";
import { Session } from "../../../browser/azool/session.ts";
import { startBackground } from "../../../browser/site/background.ts";
import { share } from "../../../browser/site/share.ts";
import { Control } from "../../site/Control.tsx";
import { RulesControl } from "../../site/rules-links.tsx";
import { HINT, Icon, NEW, REDO, RESTART, SHARE, UNDO } from "../../site/Icon.tsx";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { type Setup, setupLink } from "../../../engine/azool/setup.ts";
import { GameView } from "../board/GameView.tsx";
import { Ending } from "./Ending.tsx";
import { occupants } from "../occupants.ts";
import { toldApart } from "../../site/occupants.ts";
import { say } from "../../../words/say.ts";

export interface LocalGameProps {
  setup: Setup;
  /** The URL of the bots' worker. */
  worker: string;
  /** Words for the status line, until the next move. */
  greeting?: string;
}

/** A game among people at this device and bots. */
export function LocalGame({ worker, greeting, ...props }: LocalGameProps): JSX.Element {
  const session = useMemo(() => new Session(props.setup, new BotsClient(worker)), []);
  useLayoutEffect(() => session.start(greeting), []);
  useEffect(() => {
    // Set by `azoolResumeScript`.
    document.documentElement.removeAttribute("data-resuming");
    startBackground();
  }, []);

  const setup = session.setup.value, game = session.game.value, { record: transcript, state } = game;
  const players = occupants(setup.seats, setup.names, session.you());

  async function shareLink(): Promise<void> {
    const url = location.origin + setupLink({ ...setup, names: [] }), handover = await share({ url });
    if (handover === "copied") session.notice.value = say.azoolPlay.linkCopied;
    if (handover === "failed") session.notice.value = say.azoolPlay.sendLink({ url });
  }

  /** It has no `href`, which a long press could open without the game's hearing of it. */
  function study(): void {
    session.noteHelp();
    location.assign(session.reviewPath(moveCount(transcript)));
  }

  const stalled = session.stalled.value;
  const mark = session.practice.value
    ? say.azoolPlay.fromReview
    : session.assisted.value && say.azoolPlay.assisted;
  return (
    <GameView
      transcript={transcript}
      players={players}
      seats={session.people}
      seenMoves={session.seenMoves.value}
      hint={session.hint.value}
      notice={stalled ? say.azoolPlay.stalled : session.notice.value}
      warning={session.unsaved.value ? say.azoolPlay.notSaved : undefined}
      clock={mark && <p class="az-mark">{mark}</p>}
      panel={
        <>
          {session.unsaved.value && <p class="notice text-sm">{say.azoolPlay.unsaved}</p>}
          <p class="flex flex-wrap justify-center gap-x-6 text-sm">
            {state.phase !== "over" && (
              <button type="button" role="link" class="link py-1" onClick={study}>
                {say.azoolPlay.study}
              </button>
            )}
            <button type="button" class="link py-1" onClick={() => saveTranscript(transcript)}>
              {say.azoolPlay.save}
            </button>
          </p>
        </>
      }
      onMove={(move) => session.play(move)}
      onSettled={() => session.noteShown(game)}
      controls={
        <>
          <Control
            icon={UNDO}
            label={say.azoolPlay.undo}
            disabled={session.undoPoint() < 0}
            onClick={() => session.undo()}
          />
          <Control
            icon={REDO}
            label={say.azoolPlay.redo}
            disabled={!session.canRedo()}
            onClick={() => session.redo()}
          />
          {stalled
            ? <Control icon={RESTART} label={say.azoolPlay.retry} onClick={() => session.askBot()} />
            : (
              <Control
                icon={HINT}
                label={say.azoolPlay.hint}
                disabled={state.phase !== "draft" || !session.people.includes(state.turn)}
                onClick={() => session.askHint()}
              />
            )}
          <Control
            icon={SHARE}
            label={say.azoolPlay.share}
            disabled={session.isLoaded()}
            onClick={shareLink}
          />
          <RulesControl kind="azool" />
          <a class="btn board-control" href="/azool">
            <Icon d={NEW} />
            {say.azoolPlay.new}
          </a>
        </>
      }
      ending={<Ending session={session} players={toldApart(players)} />}
    />
  );
}
