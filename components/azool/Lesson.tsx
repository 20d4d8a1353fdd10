import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LESSON, LESSON_END, lessonGame } from "../../browser/azool/lesson.ts";
import { saveGame } from "../../browser/azool/saved.ts";
import { seededDealer } from "../../engine/azool/deal.ts";
import { playMove } from "../../engine/azool/game.ts";
import type { Move } from "../../engine/azool/moves.ts";
import { moveCount } from "../../engine/azool/record.ts";
import { type Setup, setupLink } from "../../engine/azool/setup.ts";
import { newSeed } from "../../engine/random.ts";
import { GameView } from "./GameView.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { occupants } from "./occupants.ts";

const LEARNER = 0;

/** A guided first round, which goes on as an ordinary game against the easy bot. */
export function Lesson({ worker }: { worker: string }): JSX.Element {
  const setup = useMemo((): Setup => ({ seats: ["human", "easy"], names: ["", ""], seed: newSeed() }), []);
  const [game, setGame] = useState(lessonGame);
  const [done, setDone] = useState(false);
  // The view that had the focus has gone.
  useEffect(() => {
    if (done) document.querySelector<HTMLElement>(".az-supply")!.focus({ preventScroll: true });
  }, [done]);
  if (done) return <LocalGame setup={setup} worker={worker} greeting={LESSON_END} />;

  const { record, state } = game, turn = Math.floor(moveCount(record) / 2);
  const play = (move: Move): void => setGame(playMove(game, move, seededDealer(setup.seed)).game);
  function goOn(): void {
    if (state.round > 1) {
      saveGame(setup, record);
      history.replaceState(null, "", setupLink(setup));
      setDone(true);
    } else if (state.turn !== LEARNER) play(LESSON[turn].reply!);
  }

  return (
    <GameView
      record={record}
      players={occupants(setup.seats, setup.names, LEARNER)}
      seats={[LEARNER]}
      guide={LESSON[turn]}
      onMove={play}
      onSettled={goOn}
      controls={
        <p class="flex flex-wrap justify-center gap-x-4 py-2 text-sm">
          <b>Step {turn + 1} of {LESSON.length}</b>
          <a class="link" href={setupLink({ ...setup, seed: "" })} rel="nofollow">Skip the guide</a>
        </p>
      }
    />
  );
}
