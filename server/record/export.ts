/** A player's whole record as a JSON file, a game a line. */
import { EXPORT_FORMAT, EXPORT_VERSION } from "../../engine/record/export.ts";
import type { Db } from "../../store/db.ts";
import type { RecordedGame } from "../../store/record/games.ts";
import { allGames } from "../../store/record/history.ts";
import type { Player } from "../../store/player/players.ts";
import { formatOf } from "./kinds.ts";

/** A long game can take 400 KB as text, so one batch from KV may make many parts. */
const PART_LENGTH = 64 * 1024;

function exported(game: RecordedGame): object {
  const { kind, playedAt } = game;
  return { kind, playedAt: new Date(playedAt).toISOString(), ...formatOf(kind).exported(game) };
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
