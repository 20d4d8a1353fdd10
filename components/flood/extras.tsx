/** Everything on a board's page that can wait until after the first move: the solver's help, and sharing. */
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { keepFocus } from "../../browser/flood/focus.ts";
import { forgetOldBoards, loadBoard, markHelped } from "../../browser/flood/saved.ts";
import type { Session } from "../../browser/flood/session.ts";
import { SolverClient } from "../../browser/flood/solver-client.ts";
import { copy } from "../../browser/share.ts";
import { COLOR_NAMES } from "../../engine/colors.ts";
import { historyOf, playedMoves } from "../../engine/flood/history.ts";
import { count } from "../../engine/words.ts";
import { type Actions, newBoardPath } from "./actions.ts";
import { BoardTable } from "./BoardTable.tsx";
import { runDailyClock } from "./daily-clock.tsx";
import { DailyResult } from "./DailyResult.tsx";
import { Panel } from "./Panel.tsx";
import { Review } from "./Review.tsx";
import { Share } from "./Share.tsx";
import { Solution } from "./Solution.tsx";
import { SOLVER_FAILED } from "./use-answer.ts";
import { Watch } from "./Watch.tsx";

export interface Extras extends Actions {
  /** The title of the open panel, if there is one. */
  title: ReadonlySignal<string | undefined>;
  panel: JSX.Element;
  /** What goes at the foot of the result. */
  details: ComponentChildren;
}

export function startExtras(session: Session, solverUrl: string): Extras {
  const { board, path, kind, replay, review } = session.link;
  const solver = new SolverClient(solverUrl, board);
  const opened = signal<{ title: string; body: JSX.Element; watches: boolean } | undefined>(undefined);
  const unwinnable = signal(false);

  /** A panel that watches has the board in place of the player's game. */
  function open(title: string, body: JSX.Element, watches = false): void {
    if (watches) scrollTo(0, 0);
    batch(() => {
      opened.value = { title, body, watches };
      session.watched.value = watches ? "" : undefined;
      session.note.value = "";
    });
  }

  function close(): void {
    batch(() => opened.value = session.watched.value = undefined);
  }

  function openReview(moves: string): void {
    open("Review", <Review session={session} solver={solver} moves={moves} />, true);
  }

  function openShare(failed?: string): void {
    open("Share", <Share key={failed} session={session} failed={failed} />);
  }

  function hint(): void {
    if (!session.playing.value) return;
    const after = session.played.value;
    solver.ask("hint", after).then((color) => {
      if (color === null || after !== session.played.value) return;
      markHelped(path);
      session.hint.value = color;
      session.note.value = `Hint: pick ${COLOR_NAMES[color]}.`;
    }, () => session.note.value = SOLVER_FAILED);
  }

  async function copyLink(): Promise<void> {
    const url = location.origin + path;
    if (await copy(url) === "copied") session.note.value = "Link copied.";
    else openShare(url);
  }

  function Panels(): JSX.Element {
    const panel = opened.value;
    return (
      <>
        {panel && <Panel key={panel.title} title={panel.title} onClose={close}>{panel.body}</Panel>}
        {unwinnable.value && session.playing.value && (
          <p class="notice text-sm" data-unwinnable>
            {`This board can't be won in ${count(board.par!, "move")}: the solver has proven it. `}
            <a class="link" href={newBoardPath(session.link)} onClick={() => session.leave()}>Deal another</a>
          </p>
        )}
      </>
    );
  }

  // A new game begun from a panel takes the board back.
  effect(() => {
    if (opened.value?.watches && session.watched.value === undefined) opened.value = undefined;
  });
  // Words about one position must not outlast it.
  let watched = session.watched.value;
  session.watched.subscribe((now) => {
    if (now !== watched) session.note.value = "";
    watched = now;
  });
  // A page that Back brings out of the browser's memory may be behind the saved game, and would overwrite it.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && playedMoves(loadBoard(path)?.history ?? historyOf("")) !== session.played.value) {
      location.reload();
    }
  });
  keepFocus(document.querySelector("[data-board]")!);
  if (kind === "daily") runDailyClock(path.slice(-10));
  // The game plays on without either answer.
  solver.ask("target").then((target) => session.target.value = target, () => {});
  solver.ask("unwinnable").then((answer) => {
    unwinnable.value = answer;
    if (answer && session.playing.value) session.note.value = "This board can't be won within par.";
  }, () => {});
  forgetOldBoards();

  if (replay && review) openReview(replay);
  else if (replay) {
    const body = (
      <Watch session={session} moves={replay}>
        <p class="ways">
          <button type="button" class="btn" onClick={close}>Play this board</button>
          <button type="button" class="btn" onClick={() => openReview(replay)}>Review</button>
        </p>
      </Watch>
    );
    open(`Replay: ${count(replay.length, "move")}`, body, true);
  }

  return {
    hint,
    copyLink,
    solution: () => open("Solution", <Solution session={session} solver={solver} />, true),
    review: () => openReview(session.played.value),
    share: () => openShare(),
    table: () => open("The board as a table", <BoardTable session={session} />),
    title: computed(() => opened.value?.title),
    panel: <Panels />,
    details: kind === "daily" && <DailyResult session={session} solver={solver} openShare={openShare} />,
  };
}
