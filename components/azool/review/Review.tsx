import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Move } from "../../../engine/azool/moves.ts";
import { costliest, costsOf, SLIP } from "../../../engine/azool/review/agenda.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import type { State } from "../../../engine/azool/state.ts";
import { Icon, PAUSE, PLAY } from "../../site/Icon.tsx";
import { holderAt, moverOf, toldApart } from "../../site/occupants.ts";
import { Stepper } from "../../site/Stepper.tsx";
import { GameView } from "../board/GameView.tsx";
import { SLIP_MARK } from "../icons.ts";
import { Choices, isSameMove } from "./Choices.tsx";
import { PartsTable, Why } from "./Difference.tsx";
import { LineButtons, type LinePlace, LineStepper, withLine } from "./Lines.tsx";
import { PlayFromHere } from "./PlayFromHere.tsx";
import { useQuestion } from "./question.ts";
import { type ReviewedGame, useRun } from "./run.ts";
import { useStepping } from "./stepping.ts";
import { Summary } from "./Summary.tsx";
import { useTrial } from "./trial.ts";
import { questionText, trialText, verdictText } from "./verdict.ts";
import { say } from "../../../words/say.ts";

/** Steps through a game, finished or not. At a costly move it asks for a better one, and then tells why that is better. */
export function Review({ worker, ...game }: ReviewedGame & { worker: string }): JSX.Element {
  const { transcript, home } = game, players = toldApart(game.players), total = moveCount(transcript);
  const run = useRun(game, worker), findings = run.findings.value;
  const stepping = useStepping(transcript, home), { step, mode, shown, playing, still } = stepping;
  const state: State | undefined = run.turns[step]?.state, analysis = findings.analyses[step];
  const [trial, tryMove] = useTrial(state, worker);
  const [line, setLine] = useState<LinePlace>();
  const lineShown = useMemo(() => line && withLine(shown, line), [shown, line]);
  const asking = useQuestion(run, stepping, trial);
  useEffect(() => setLine(undefined), [shown]);
  run.wanted = mode === "opening" ? undefined : step;

  const slips = costliest(costsOf(findings, run.own)), tried = trial?.analysis;
  const told = mode !== "opening" && !asking ? analysis : undefined;
  // A move tried takes the place of the move played, unless it is as good as the best.
  const compared = trial && (!tried || tried.loss >= SLIP) ? tried : told;
  const comparison = told && compared?.comparison;
  const move = trial?.move ?? (asking ? analysis?.played : told?.choices[0])?.move;

  function goTo(to: number, how?: "ask" | "tell"): void {
    setLine(undefined);
    tryMove();
    stepping.goTo(to, how);
  }

  /** On a phone, the board is above whatever was pressed. */
  const showBoard = (): void => scrollTo({ top: 0 });

  function visit(slip: number): void {
    goTo(slip, run.own.includes(slip) ? "ask" : "tell");
    showBoard();
  }

  function follow(place?: LinePlace): void {
    setLine(place);
    showBoard();
  }

  function choose(move: Move): void {
    setLine(undefined);
    tryMove(isSameMove(move, analysis!.choices[0].move) ? undefined : move);
  }

  function noticeText(): string | undefined {
    if (mode === "opening") {
      return run.status.value === "working" ? say.azoolReview.opening : undefined;
    }
    if (line || !state || !analysis || !still) return undefined;
    if (asking) return questionText(state, analysis);
    return trial ? trialText(trial, false) : verdictText(state, analysis);
  }

  const names = players.map((player) => moverOf(player, step)).map(({ name, you }) =>
    you ? say.site.seat.you : name
  );
  const nextSlip = slips[(slips.findIndex((slip) => slip.step === step) + 1) % slips.length];
  const answer = (
    <div class="az-answer" aria-live="polite" data-asking={asking || undefined}>
      {asking && (
        <>
          <p data-trial>{trial ? trialText(trial, true) : say.azoolReview.makeMove}</p>
          <button type="button" class="btn" onClick={() => goTo(step)}>{say.azoolReview.showAnswer}</button>
        </>
      )}
      {comparison && still && (
        <p>
          <b>{compared!.loss > 0 ? say.azoolReview.why : say.azoolReview.againstNext}</b>{" "}
          <Why comparison={comparison} names={names} />
        </p>
      )}
    </div>
  );
  const gameStepper = (
    <Stepper step={step} steps={total} onStep={goTo}>
      <button
        type="button"
        class="btn px-2"
        aria-label={playing ? say.site.playback.pause : say.site.playback.play}
        onClick={stepping.togglePlaying}
      >
        <Icon d={playing ? PAUSE : PLAY} />
      </button>
      <button
        type="button"
        class="btn px-2"
        aria-label={say.azoolReview.nextSlip}
        title={say.azoolReview.nextSlip}
        disabled={!nextSlip}
        onClick={() => visit(nextSlip.step)}
      >
        <Icon d={SLIP_MARK} />
      </button>
    </Stepper>
  );

  return (
    <GameView
      transcript={lineShown ?? shown}
      players={game.players}
      seats={!line && still && analysis && state.turn === home ? [home] : []}
      home={home}
      seenMoves={line ? step + line.seen : stepping.seen}
      shownMove={line ? line.comparison[line.side][line.at] : still ? move : undefined}
      notice={noticeText()}
      warning={line && say.azoolReview.whatIf}
      onMove={tryMove}
      onSettled={stepping.onSettled}
      controls={
        <div class="az-review-controls">
          {line ? <LineStepper place={line} onPlace={setLine} /> : answer}
          {line ? <LineButtons comparison={line.comparison} place={line} onPlace={setLine} /> : gameStepper}
        </div>
      }
      panel={
        <div class="az-review" data-review={run.status.value}>
          {mode === "tell" && (
            <section class="card" aria-label={say.azoolReview.thisMove}>
              <h2 class="text-sm font-bold text-muted">
                {step < total
                  ? say.azoolReview.moveOf({ move: step + 1, moves: total })
                  : say.azoolReview.afterAll({ moves: total })}
              </h2>
              <div class="az-verdict">
                {comparison && <PartsTable comparison={comparison} />}
                {comparison && !line && <LineButtons comparison={comparison} onPlace={follow} />}
                {state && told
                  ? (
                    <Choices
                      state={state}
                      analysis={told}
                      tried={tried?.played}
                      shown={move}
                      onChoose={choose}
                    />
                  )
                  : (
                    <p class="text-muted">
                      {state ? say.azoolReview.unstudied : say.azoolReview.noMove}
                    </p>
                  )}
              </div>
              <PlayFromHere
                transcript={shown}
                seat={state?.turn}
                you={holderAt(players[home], -1).you ? home : undefined}
              />
            </section>
          )}
          <Summary
            key="summary"
            transcript={transcript}
            run={run}
            players={players}
            home={home}
            step={step}
            onStep={goTo}
            onSlip={visit}
          />
        </div>
      }
    />
  );
}
