import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { saveTranscript } from "../../../browser/azool/transcript-file.ts";
import { ReviewRun } from "../../../browser/azool/review.ts";
import { share } from "../../../browser/site/share.ts";
import { loadGame } from "../../../engine/azool/game.ts";
import { moveCount, type Transcript } from "../../../engine/azool/transcript.ts";
import type { Analysis } from "../../../engine/azool/review/analysis.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import type { State } from "../../../engine/azool/state.ts";
import { count } from "../../../engine/words.ts";
import { Icon, LINK, PAUSE, PLAY, SAVE } from "../../site/Icon.tsx";
import { Stepper } from "../../site/Stepper.tsx";
import { GameView } from "../board/GameView.tsx";
import { SLIP_MARK } from "../icons.ts";
import { moverOf, type Occupant, toldApart } from "../../site/occupants.ts";
import { moveText } from "../words.ts";
import { Choices, rowsOf } from "./Choices.tsx";
import { Costliest } from "./Costliest.tsx";
import { SLIP, slipsOf } from "./costs.ts";
import { LeadChart, Progress } from "./LeadChart.tsx";
import { PlayFromHere } from "./PlayFromHere.tsx";
import { useStepping } from "./stepping.ts";

export interface ReviewedGame {
  transcript: Transcript;
  players: readonly Occupant[];
  /** The board that starts in front. */
  home: number;
}

function verdict(state: State, { choices: [best], played, loss }: Analysis): string {
  const move = moveText(state, best.move);
  if (!played) return `Best: ${move}.`;
  if (loss === 0) return `The move played is the best found: ${move}.`;
  if (loss < SLIP) return `The move played is within a point of the best: ${move}.`;
  return `The move played costs ${count(loss, "point")}. Better: ${move}.`;
}

/** Each seat's lead over its best rival, if the game is over. */
function finalLeads(transcript: Transcript): number[] | undefined {
  const { final } = resultOf(loadGame(transcript).state);
  return final?.map((score, seat) => score - Math.max(...final.toSpliced(seat, 1)));
}

/** Steps through a game, finished or not, with what each move cost and what was better. */
export function Review(
  { transcript, home, worker, ...props }: ReviewedGame & { worker: string },
): JSX.Element {
  const run = useMemo(() => new ReviewRun(transcript, worker), [transcript]);
  const ending = useMemo(() => finalLeads(transcript), [transcript]);
  const { step, seen, shown, playing, still, goTo, togglePlaying, onSettled } = useStepping(transcript);
  const [choice, setChoice] = useState({ step, row: 0 });
  const [shared, setShared] = useState<{ step: number; note: string }>();
  run.wanted = step;
  useEffect(() => {
    run.start();
    return () => run.stop();
  }, [run]);

  const players = toldApart(props.players), total = moveCount(transcript);
  const state: State | undefined = run.turns[step]?.state, analysis = run.analyses.value[step];
  const row = choice.step === step ? choice.row : 0;
  const slips = slipsOf(run, players, home);

  async function shareLink(): Promise<void> {
    const url = location.origin + reviewLink({ transcript, move: step }), handover = await share({ url });
    if (handover === "copied") setShared({ step, note: "Link copied. It opens the game at this move." });
    if (handover === "failed") setShared({ step, note: url });
  }

  return (
    <GameView
      transcript={shown}
      players={props.players}
      seats={[]}
      home={home}
      seenMoves={seen}
      shownMove={analysis && still ? rowsOf(analysis)[row].move : undefined}
      notice={analysis && still ? verdict(state, analysis) : undefined}
      onSettled={onSettled}
      controls={
        <div class="w-full">
          <Stepper step={step} steps={total} onStep={goTo}>
            <button
              type="button"
              class="btn px-2"
              aria-label={playing ? "Pause" : "Play"}
              onClick={togglePlaying}
            >
              <Icon d={playing ? PAUSE : PLAY} />
            </button>
            <button
              type="button"
              class="btn px-2"
              aria-label="Next costly move"
              title="Next costly move"
              disabled={slips.length === 0}
              onClick={() => goTo(slips.find((slip) => slip > step) ?? slips[0])}
            >
              <Icon d={SLIP_MARK} />
            </button>
          </Stepper>
        </div>
      }
      panel={
        <div class="az-review" data-review={run.status.value}>
          <section class="card" aria-label="This move">
            <h2 class="text-sm font-bold text-muted">
              {step < total ? `Move ${step + 1} of ${total}` : `After all ${total} moves`}
            </h2>
            <div class="az-verdict">
              {analysis && (
                <Choices
                  state={state}
                  analysis={analysis}
                  names={players.map((player) => moverOf(player, step)).map(({ name, you }) =>
                    you ? "you" : name
                  )}
                  chosen={row}
                  onChoose={(row) => setChoice({ step, row })}
                />
              )}
              {!analysis && (
                <p class="text-muted">{state ? "This move has yet to be studied." : "No move is left."}</p>
              )}
            </div>
            <PlayFromHere transcript={shown} seat={state?.turn} />
          </section>
          <section class="card" aria-label="The whole game">
            <Progress run={run} />
            <LeadChart run={run} players={players} home={home} ending={ending} step={step} onStep={goTo} />
            <Costliest run={run} players={players} step={step} onStep={goTo} />
            <div class="flex flex-wrap gap-2">
              <button type="button" class="btn grow !px-2 text-sm" onClick={shareLink}>
                <Icon d={LINK} />Link to this move
              </button>
              <button type="button" class="btn grow !px-2 text-sm" onClick={() => saveTranscript(transcript)}>
                <Icon d={SAVE} />Save
              </button>
            </div>
            <p class="select-all text-sm text-muted [overflow-wrap:anywhere] empty:sr-only" role="status">
              {shared?.step === step && shared.note}
            </p>
          </section>
        </div>
      }
    />
  );
}
