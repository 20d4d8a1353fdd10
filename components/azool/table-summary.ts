import { replay } from "../../engine/azool/game.ts";
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { TILE_NAMES } from "../../engine/azool/tiles.ts";
import { moveCount } from "../../engine/azool/transcript.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { moverOf, toldApart } from "../site/occupants.ts";
import { occupantsIn } from "../tables/words.ts";
import { sayScore } from "../../words/intl.ts";
import { say } from "../../words/say.ts";

/** The round and scores, and the last move. */
export function summary(table: TableView, ago: string): string[] {
  const seat = table.seat!, transcript = unpackTranscript(table.game);
  const steps = replay(transcript), { state } = steps.at(-1)!;
  const { final } = resultOf(state), scores = final ?? state.boards.map(({ score }) => score);
  const score = sayScore([scores[seat], ...scores.toSpliced(seat, 1)]);
  if (final) return [say.azoolTable.ended({ score, ago })];
  const last = steps.findLast((step) => step.kind === "move");
  const mover = last && moverOf(toldApart(occupantsIn(table))[last.seat], moveCount(transcript) - 1);
  return [
    say.azoolTable.inPlay({ round: state.round, score }),
    mover
      ? say.azoolTable.lastMove({
        you: !!mover.you,
        name: mover.name,
        color: TILE_NAMES[last.move.color],
        ago,
      })
      : say.azoolTable.started({ ago }),
  ];
}
