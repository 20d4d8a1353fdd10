/** Reading a record. Every read but `allGames` has a fixed limit, so a long history costs no more. */
import type { Db } from "../db.ts";
import type { RecordedGame } from "./games.ts";
import { recordKey } from "./keys.ts";
import type { Player } from "../player/players.ts";

/** A place in the history, which is in order of time and then of ID. */
export type Place = readonly [playedAt: number, id: string];

export interface HistoryEntry {
  place: Place;
  game: RecordedGame;
}

/** The games next to `after`, or at the end where `toward` begins, nearest first. */
export async function readHistory(
  db: Db,
  player: string,
  { toward, after, limit }: { toward: "older" | "newer"; after?: Place; limit: number },
): Promise<HistoryEntry[]> {
  const rows = await db.list<RecordedGame>(recordKey(player, "history"), {
    limit,
    after,
    reverse: toward === "older",
  });
  return rows.map(({ key, value }) => ({ place: [value.playedAt, String(key.at(-1))], game: value }));
}

/** All of a player's games, a batch at a time. During a merge a game can come twice, but is never missed. */
export async function* allGames(
  db: Db,
  player: Pick<Player, "id" | "merging">,
): AsyncGenerator<RecordedGame[]> {
  for (const { id } of [...player.merging, player]) {
    let after: Place | undefined;
    for (;;) {
      const entries = await readHistory(db, id, { toward: "newer", after, limit: 100 });
      if (entries.length === 0) break;
      yield entries.map(({ game }) => game);
      after = entries.at(-1)!.place;
    }
  }
}
