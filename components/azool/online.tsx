/** Azool as the pages of an online table take it. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { saveTranscript } from "../../browser/azool/transcript-file.ts";
import { botName, LINEUP } from "../../engine/azool/bots/names.ts";
import { packTranscript, unpackTranscript } from "../../engine/azool/packed.ts";
import { reviewLink } from "../../engine/azool/review/link.ts";
import { TILE_PALETTE } from "../../engine/azool/tiles.ts";
import {
  MAX_ROUNDS,
  moveCount,
  toWrittenMove,
  type Transcript,
  type WrittenMove,
} from "../../engine/azool/transcript.ts";
import type { Credits } from "../../engine/tables/rules.ts";
import type { BoardProps, TableGame } from "../tables/game.ts";
import { GameView } from "./board/GameView.tsx";
import { say } from "../../words/say.ts";

/** A move that a release left waiting has no seat. */
type Move = Omit<WrittenMove, "seat">;

function Board({ game, onMove, ...props }: BoardProps<Move>): JSX.Element {
  return (
    <GameView
      transcript={useMemo(() => unpackTranscript(game), [game])}
      onMove={(move) => onMove(toWrittenMove(move, props.home!))}
      {...props}
    />
  );
}

function withMove(game: string, move: Move): string {
  const transcript = unpackTranscript(game), round = transcript.rounds.at(-1)!;
  const seat = (round.first + round.moves.length) % transcript.players;
  const moves = [...round.moves, { ...move, seat }];
  return packTranscript({ ...transcript, rounds: transcript.rounds.with(-1, { ...round, moves }) });
}

function credited(game: string, { names, absences }: Credits): Transcript {
  return unpackTranscript(game, names, absences);
}

export const azoolOnline: TableGame<Move> = {
  kind: "azool",
  bots: Object.fromEntries(LINEUP.map((bot) => [bot, botName(bot)])),
  seatColors: TILE_PALETTE.slice(0, 4),
  moveCount: (game) => moveCount(unpackTranscript(game)),
  withMove,
  Board,
  reviewPath: (game, credits, you) => reviewLink({ transcript: credited(game, credits), you }),
  save: (game, credits) => saveTranscript(credited(game, credits)),
  get whyStopped(): string {
    return say.azoolTable.stopped({ most: MAX_ROUNDS });
  },
};
