/** What a kind of game brings to exports and to the stats page. The kinds are listed in kinds.ts. */
import type { GameLine, Summary } from "../../engine/record/stats.ts";
import type { Finished } from "../../store/record/kind.ts";

/** `G` is a game as stored, and `T` the fields that its kind keeps in a record's totals. */
export interface RecordFormat<G extends Finished, T> {
  /** The game's fields in an export, besides `kind` and `playedAt`. */
  exported(game: G): object;
  /** Replays a game of an export. Throws an `InputError` or an `HttpError` that names what is wrong with it. */
  restored(value: unknown): G;
  /** The game's line in the history. */
  line(game: G, id: string): GameLine;
  /** A section of the stats page, shown once there is a game. Flood has sections of its own instead. */
  summary?(totals: T): Summary;
}
