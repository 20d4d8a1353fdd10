import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadBoard, markHelped, wasHelped } from "../../browser/flood/saved.ts";
import type { Board } from "../../engine/flood/board.ts";
import { replay } from "../../engine/flood/game.ts";
import { boardOf, parseBoardPath } from "../../engine/flood/path.ts";
import type { MemberView } from "../../engine/groups/view.ts";
import { colorName } from "../../words/color-name.ts";
import { sayList, sayNumber } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { BoardPicture } from "../flood/board/BoardPicture.tsx";
import { Playback } from "../site/Playback.tsx";
import { marksOf } from "./words.ts";

export interface ReplaysProps {
  /** The board's path. */
  path: string;
  /** Those with a replay. */
  members: MemberView[];
  /** The IDs of the one or two to begin with. */
  chosen: number[];
}

function Game({ board, member, step }: { board: Board; member: MemberView; step: number }): JSX.Element {
  const all = member.replay!, moves = all.slice(0, step);
  const share = Math.floor(100 * replay(board, moves).size / board.cells.length) / 100;
  const last = moves ? colorName(moves.at(-1)!) : say.scoreboard.replayStart;
  return (
    <>
      <div class="mx-auto w-full p-[3px]" style={`max-width:${50 * board.width / board.height}vh`}>
        <BoardPicture
          board={board}
          moves={moves}
          label={say.scoreboard.replayBoard({ name: member.name, share })}
        />
      </div>
      <p class="text-center text-sm text-muted" data-replay={moves.length}>
        <b class="block text-xl text-ink">
          {moves === all ? say.scoreboard.replayWon : sayNumber(share, { style: "percent" })}
        </b>
        <b class="block text-ink">{last}</b>
        {sayList([say.scoreboard.replayLength({ moves: all.length }), marksOf(member)].filter(Boolean), {
          style: "narrow",
        })}
      </p>
    </>
  );
}

/** Two members' games on one board, played side by side. */
function SideBySide({ path, members, chosen: first }: ReplaysProps): JSX.Element {
  const board = useMemo(() => boardOf(parseBoardPath(path)), []);
  const [chosen, setChosen] = useState(first);
  const [wanted, setStep] = useState(0);
  const games = chosen.map((id) => members.find((member) => member.id === id)!);
  const steps = Math.max(...games.map(({ moves }) => moves!)), step = Math.min(wanted, steps);
  return (
    <div class="flex flex-col gap-3">
      <div class="flex justify-center gap-3 sm:gap-6">
        {games.map((member, side) => (
          <div key={side} class="flex min-w-0 max-w-sm flex-1 flex-col gap-2">
            <select
              class="field w-full text-ellipsis px-2 font-bold"
              aria-label={side ? say.scoreboard.secondGame : say.scoreboard.firstGame}
              value={member.id}
              onChange={({ currentTarget }) => setChosen(chosen.with(side, Number(currentTarget.value)))}
            >
              {members.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
            </select>
            <Game board={board} member={member} step={step} />
          </div>
        ))}
      </div>
      <p class="text-center font-bold">{say.scoreboard.replayStep({ step, steps })}</p>
      <Playback step={step} steps={steps} onStep={setStep} />
    </div>
  );
}

/**
 * Watching is help, and its price is said before it is paid. A player who is trying the board again, or has yet to
 * win it, is asked first.
 */
export function Replays(props: ReplaysProps): JSX.Element | null {
  const { path, members } = props;
  const [stage, setStage] = useState<"asking" | "watching">();

  function watch(): void {
    markHelped(path);
    setStage("watching");
  }

  useEffect(() => {
    const saved = loadBoard(path), retrying = saved && !saved.report, won = members.some(({ you }) => you);
    if (wasHelped(path) || won && !retrying) watch();
    else setStage("asking");
  }, []);

  if (!stage) return null;
  if (stage === "watching") {
    return (
      <>
        <SideBySide {...props} />
        <p class="mt-3 text-center text-sm text-muted" data-price>
          {say.scoreboard.price}
        </p>
      </>
    );
  }
  return (
    <section class="card mx-auto flex max-w-md flex-col gap-3" data-asking>
      <h2 class="heading">{say.scoreboard.askHeading}</h2>
      <p>{say.scoreboard.askPrice}</p>
      <p class="flex flex-wrap gap-3 [&>*]:flex-auto">
        <a class="btn-main" href={path}>{say.scoreboard.keepPlaying}</a>
        <button type="button" class="btn" onClick={watch}>{say.scoreboard.watchAnyway}</button>
      </p>
    </section>
  );
}
