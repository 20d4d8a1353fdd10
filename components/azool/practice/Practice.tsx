import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { BotsClient } from "../../../browser/azool/bots-client.ts";
import { PracticeSession, type Stage } from "../../../browser/azool/practice/session.ts";
import { outbox } from "../../../browser/record/outbox.ts";
import { startBackground } from "../../../browser/site/background.ts";
import { PRACTICE_PATH } from "../../../engine/azool/practice/link.ts";
import type { PracticeView } from "../../../engine/azool/practice/view.ts";
import type { State } from "../../../engine/azool/state.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { FORWARD, HINT, Icon } from "../../site/Icon.tsx";
import type { Occupant } from "../../site/occupants.ts";
import { GameView } from "../board/GameView.tsx";
import { hintText, reasonText } from "../review/reason.ts";
import { moveFacts } from "../words.ts";
import { StandingCard, Steps } from "./StandingCard.tsx";
import { say } from "../../../words/say.ts";

export interface PracticeProps extends PracticeView {
  /** The URL of the bots' worker. */
  worker: string;
}

function playersOf({ boards, turn }: State): Occupant[] {
  return boards.map((_, seat) => {
    const you = seat === turn, rival = boards.length === 2 ? say.azoolPractice.rival : `Player ${seat + 1}`;
    return { name: you ? "You" : rival, bot: false, you };
  });
}

function questionOf({ own, grade }: PracticeView): string {
  if (own) return say.azoolPractice.ownQuestion;
  return grade ? say.azoolPractice.gradedQuestion({ grade }) : say.azoolPractice.question;
}

/** By seat. A lone rival needs no name. */
function namesOf({ boards }: State): string[] {
  return boards.length === 2 ? [] : boards.map((_, seat) => say.names.player({ number: seat + 1 }));
}

function noticeOf(view: PracticeView, state: State, stage: Stage): string {
  if (stage.kind === "asking") return questionOf(view);
  if (stage.kind === "thinking") return say.azoolPractice.thinking;
  if (!("analysis" in stage)) return say.azoolPractice.failed;
  const { loss, comparison, choices: [best] } = stage.analysis, names = namesOf(state);
  if (stage.kind === "wrong") {
    return `${say.azoolPractice.wrong({ points: loss })} ${reasonText(comparison!, names)}`;
  }
  if (loss > 0) return say.azoolPractice.close(moveFacts(state, best.move));
  const why = hintText(comparison, names);
  return stage.kind === "solved" ? why : `${say.azoolPractice.answer(moveFacts(state, best.move))} ${why}`;
}

/** The next position follows from this one's result, so the server must have that first. */
async function goOn(event: Event): Promise<void> {
  event.preventDefault();
  await outbox().flush();
  location.assign(PRACTICE_PATH);
}

/** One position, to be tried until it is solved or told. */
export function Practice({ worker, ...view }: PracticeProps): JSX.Element {
  const bots = useMemo(() => new BotsClient(worker), []);
  const session = useMemo(() => new PracticeSession(view, bots), []);
  useEffect(() => {
    bots.start();
    startBackground();
  }, []);

  const { game: { record: transcript, state }, isOpen } = session;
  const stage = session.stage.value, standing = session.standing.value;
  const answer = "analysis" in stage && !isOpen
    ? stage.analysis.played ?? stage.analysis.choices[0]
    : undefined;
  return (
    <div class="az-practice" data-practice={stage.kind}>
      <GameView
        transcript={transcript}
        players={playersOf(state)}
        seats={isOpen ? [state.turn] : []}
        home={state.turn}
        seenMoves={moveCount(transcript)}
        onMove={(move) => session.attempt(move)}
        shownMove={answer?.move}
        headline={"analysis" in stage ? say.azoolPractice.headlines[stage.kind] : undefined}
        notice={noticeOf(view, state, stage)}
        clock={standing && <Steps standing={standing} />}
        controls={
          <>
            <button
              type="button"
              class="btn"
              data-answer
              disabled={!isOpen}
              onClick={() => session.attempt()}
            >
              <Icon d={HINT} />
              {say.azoolReview.showAnswer}
            </button>
            {session.tries.value > 0 && (
              <a
                class={`rtl:[&>svg]:mirrored ${isOpen ? "btn" : "btn-main"}`}
                href={PRACTICE_PATH}
                data-next
                onClick={goOn}
              >
                {say.azoolPractice.next}
                <Icon d={FORWARD} />
              </a>
            )}
          </>
        }
        panel={<StandingCard standing={standing} position={view.position} />}
      />
    </div>
  );
}
