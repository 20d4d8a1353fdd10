import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LESSON, lessonGame } from "../../../browser/azool/lesson.ts";
import { saveGame } from "../../../browser/azool/saved.ts";
import { seededDealer } from "../../../engine/azool/deal.ts";
import { type Setup, setupLink } from "../../../engine/azool/setup.ts";
import { newSeed } from "../../../engine/random.ts";
import { GameView } from "../board/GameView.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { occupants } from "../occupants.ts";
import { say } from "../../../words/say.ts";

const LEARNER = 0;

/** A guided first round, which goes on as an ordinary game against the first bot. */
export function Lesson({ worker }: { worker: string }): JSX.Element {
  const setup = useMemo((): Setup => ({ seats: ["human", "easy"], names: ["", ""], seed: newSeed() }), []);
  const [moves, setMoves] = useState(0);
  const [seenMoves, setSeenMoves] = useState(0);
  const { record: transcript, state } = useMemo(() => lessonGame(moves, seededDealer(setup.seed)), [moves]);
  const [done, setDone] = useState(false);
  // The tab's history keeps the place, so a reload or Back goes on from it and a new visit starts afresh.
  useLayoutEffect(() => {
    const made: number = history.state?.lessonMoves ?? 0;
    setMoves(made);
    setSeenMoves(made);
  }, []);
  // The view that had the focus has gone.
  useEffect(() => {
    if (done) document.querySelector<HTMLElement>(".az-supply")!.focus({ preventScroll: true });
  }, [done]);
  if (done) return <LocalGame setup={setup} worker={worker} greeting={say.azoolLesson.end} />;

  const turn = Math.floor(moves / 2), { move, topic } = LESSON[turn];
  const { pick, place } = say.azoolLesson.steps[topic];
  function playNext(): void {
    history.replaceState({ lessonMoves: moves + 1 }, "");
    setMoves(moves + 1);
  }
  function goOn(): void {
    if (state.round > 1) {
      saveGame(setup, transcript);
      history.replaceState(null, "", setupLink(setup));
      setDone(true);
    } else if (state.turn !== LEARNER) playNext();
  }

  return (
    <GameView
      transcript={transcript}
      players={occupants(setup.seats, setup.names, LEARNER)}
      seats={[LEARNER]}
      guide={{ move, pick, place }}
      seenMoves={seenMoves}
      onMove={playNext}
      onSettled={goOn}
      controls={
        <p class="flex flex-wrap justify-center gap-x-4 py-2 text-sm">
          <b>{say.azoolLesson.step({ step: turn + 1, steps: LESSON.length })}</b>
          <a class="link" href={setupLink({ ...setup, seed: "" })} rel="nofollow">{say.azoolLesson.skip}</a>
        </p>
      }
    />
  );
}
