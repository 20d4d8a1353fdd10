/** A player's whole record as a JSON file, a game a line. */
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { EXPORT_FORMAT, EXPORT_VERSION } from "../../engine/record/export.ts";
import type { Db } from "../../store/db.ts";
import type { RecordedGame } from "../../store/record/games.ts";
import { allGames } from "../../store/record/history.ts";
import type { Player } from "../../store/player/players.ts";

/** A long Azool game takes 400 KB as text, so one batch from KV may make many parts. */
const PART_LENGTH = 64 * 1024;

/** `won` and `scores` are for the reader: restoring works them out again. */
function exported(game: RecordedGame): object {
  const playedAt = new Date(game.playedAt).toISOString();
  if (game.kind === "flood") {
    const { kind, board, moves, won, target, targetVersion, assisted, undos, streak, skipped } = game;
    return { kind, playedAt, board, moves, won, target, targetVersion, assisted, undos, streak, skipped };
  }
  const { kind, seats, seat, scores, won, helped, resigned } = game;
  return {
    kind,
    playedAt,
    seats,
    seat,
    scores,
    won,
    helped,
    resigned,
    record: unpackTranscript(game.rounds, game.names),
  };
}

/** If KV fails midway the text breaks off unclosed, so a partial file cannot pass for a whole one. */
export async function* exportText(db: Db, player: Player): AsyncGenerator<string> {
  const exportedAt = new Date().toISOString();
  let part =
    `{"format":"${EXPORT_FORMAT}","version":${EXPORT_VERSION},"exportedAt":"${exportedAt}","games":[`;
  let separator = "\n";
  for await (const games of allGames(db, player)) {
    for (const game of games) {
      part += separator + JSON.stringify(exported(game));
      separator = ",\n";
      if (part.length < PART_LENGTH) continue;
      yield part;
      part = "";
    }
  }
  yield `${part}\n]}\n`;
}
