/** Azool as the pages of an online table take it. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { saveTranscript } from "../../browser/azool/transcript-file.ts";
import { botName, BOTS } from "../../engine/azool/bots/names.ts";
import { replay } from "../../engine/azool/game.ts";
import type { Move } from "../../engine/azool/moves.ts";
import { packTranscript, unpackTranscript } from "../../engine/azool/packed.ts";
import { reviewLink } from "../../engine/azool/review/link.ts";
import { resultOf } from "../../engine/azool/scoring.ts";
import { TILE_NAMES, TILE_PALETTE } from "../../engine/azool/tiles.ts";
import { MAX_ROUNDS, moveCount, toWrittenMove } from "../../engine/azool/transcript.ts";
import type { TableView } from "../../engine/tables/view.ts";
import type { BoardProps, TableGame } from "../tables/game.ts";
import { namesIn } from "../tables/words.ts";
import { GameView } from "./board/GameView.tsx";

function Board({ game, ...props }: BoardProps<Move>): JSX.Element {
  return <GameView transcript={useMemo(() => unpackTranscript(game), [game])} {...props} />;
}

function withMove(game: string, move: Move): string {
  const transcript = unpackTranscript(game), round = transcript.rounds.at(-1)!;
  const seat = (round.first + round.moves.length) % transcript.players;
  const moves = [...round.moves, toWrittenMove(move, seat)];
  return packTranscript({ ...transcript, rounds: transcript.rounds.with(-1, { ...round, moves }) });
}

/** The round and scores, and the last move. */
function summary(table: TableView, ago: string): string[] {
  const seat = table.seat!, transcript = unpackTranscript(table.game);
  const steps = replay(transcript), { state } = steps.at(-1)!;
  const { final } = resultOf(state), scores = final ?? state.boards.map(({ score }) => score);
  const score = [scores[seat], ...scores.toSpliced(seat, 1)].join("–");
  if (final) return [`Score ${score}, ${ago}`];
  const last = steps.findLast((step) => step.kind === "move");
  const mover = last && (last.seat === seat ? "You" : namesIn(table, moveCount(transcript))[last.seat]);
  return [
    `Round ${state.round}, score ${score}`,
    last ? `${mover} took ${TILE_NAMES[last.move.color]}, ${ago}` : `Started ${ago}`,
  ];
}

export const azoolOnline: TableGame<Move> = {
  kind: "azool",
  bots: Object.fromEntries(BOTS.map((bot) => [bot, botName(bot)])),
  seatColors: TILE_PALETTE.slice(0, 4),
  moveCount: (game) => moveCount(unpackTranscript(game)),
  withMove,
  writeMove: toWrittenMove,
  Board,
  summary,
  reviewPath: (game, names, you) => reviewLink({ transcript: unpackTranscript(game, names), you }),
  save: (game, names) => saveTranscript(unpackTranscript(game, names)),
  whyStopped: `Stopped without a result: a game has at most ${MAX_ROUNDS} rounds.`,
};
