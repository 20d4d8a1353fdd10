/** Adding games to a player's record. A game and every sum over it change in one commit. */
import { withGame } from "../../engine/azool/bots/standing.ts";
import { type BoardId, dateOf, makeShape, parseBoardPath } from "../../engine/flood/path.ts";
import { withSolved } from "../../engine/flood/puzzles.ts";
import { noteFirstGame } from "../flood/daily.ts";
import type { Db, Key, Transaction } from "../db.ts";
import { noteEntry } from "../flood/entries.ts";
import {
  type AzoolGame,
  type FloodGame,
  gameId,
  newTally,
  newTotals,
  type RecordedGame,
  starsOf,
  type Tally,
  type Totals,
  type Trend,
} from "./games.ts";
import { recordKey } from "./keys.ts";
import { transactAs } from "../player/players.ts";
import { markStreakDay } from "../flood/streaks.ts";

/** Where the tally of a board off the ladder is kept. */
function tallyKey(player: string, id: Exclude<BoardId, { kind: "level" }>): Key {
  if (id.kind === "puzzle") return recordKey(player, "tally", id.kind, id.grade);
  const shape = id.kind === "daily" ? "" : makeShape(id.kind === "play" ? id.shape : id.board);
  return recordKey(player, "tally", id.kind, shape);
}

/** A record open for change. Every change rewrites its totals, so that one check guards all of its rows. */
export class OpenRecord {
  private constructor(readonly tx: Transaction, readonly player: string, readonly totals: Totals) {}

  static async open(tx: Transaction, player: string): Promise<OpenRecord> {
    return new OpenRecord(tx, player, await tx.get<Totals>(recordKey(player, "totals")) ?? newTotals());
  }

  /** Opens the record for `work`, whose reads are made in batches: see `Transaction.inBatches`. */
  static async change<T>(
    tx: Transaction,
    player: string,
    work: (record: OpenRecord) => Promise<T>,
  ): Promise<T> {
    await tx.get(recordKey(player, "totals"));
    return tx.inBatches(async (batched) => work(await OpenRecord.open(batched, player)));
  }

  /** Adds a game that was just played. Returns it as stored: the first report of a game stands. */
  async add<G extends RecordedGame>(game: G): Promise<G> {
    const stored = await findGame((key) => this.tx.peek(key), this.player, gameId(game));
    if (!stored) await this.#insert(game, true);
    return stored as G | null ?? game;
  }

  /** Adds a game from an export or another record. Returns whether it is new here. */
  async adopt(game: RecordedGame): Promise<boolean> {
    const stored = await findGame((key) => this.tx.peek(key), this.player, gameId(game));
    if (!stored) await this.#insert(game, false);
    else if (stored.kind === "flood" && game.kind === "flood") {
      // Either copy may have earned what the other did not.
      const best = {
        ...stored,
        assisted: stored.assisted && game.assisted,
        streak: stored.streak || game.streak,
        skipped: stored.skipped ?? game.skipped,
      };
      if (best.assisted !== stored.assisted || best.streak !== stored.streak) {
        this.#write(best);
        await this.#reward(best, parseBoardPath(best.board));
      }
    }
    return !stored;
  }

  async tally(id: BoardId): Promise<Tally> {
    const stored = id.kind === "level"
      ? this.totals.levels[id.level]
      : await this.tx.peek<Tally>(tallyKey(this.player, id));
    return stored ?? newTally();
  }

  #setTally(id: BoardId, tally: Tally): void {
    if (id.kind === "level") this.totals.levels[id.level] = tally;
    else this.tx.set(tallyKey(this.player, id), tally);
  }

  #write(game: RecordedGame): void {
    const id = gameId(game);
    this.tx.set(recordKey(this.player, "game", id), game.playedAt);
    this.tx.set(recordKey(this.player, "history", game.playedAt, id), game);
    this.tx.set(recordKey(this.player, "totals"), this.totals);
  }

  async #insert(game: RecordedGame, live: boolean): Promise<void> {
    this.#write(game);
    if (game.kind === "azool") this.#countAzool(game);
    else await this.#countFlood(game, live);
  }

  #countAzool({ won, scores, seat, seats }: AzoolGame): void {
    const { azool, bots } = this.totals;
    if (bots || azool.played === 0) this.totals.bots = withGame(bots ?? {}, seats, won);
    azool.played++;
    if (won) azool.wins++;
    azool.points += scores[seat];
    azool.best = Math.max(azool.best, scores[seat]);
  }

  async #countFlood(game: FloodGame, live: boolean): Promise<void> {
    const { tx, player, totals } = this;
    const id = parseBoardPath(game.board);
    const tally = await this.tally(id);
    totals.played++;
    tally.played++;
    if (game.won) {
      const moves = game.moves.length;
      totals.wins++;
      tally.wins++;
      tally.moves += moves;
      tally.best = Math.min(tally.best ?? moves, moves);
      const key = recordKey(player, "trend", dateOf(game.playedAt));
      const { wins, over } = await tx.peek<Trend>(key) ?? { wins: 0, over: 0 };
      tx.set(key, { wins: wins + 1, over: over + moves - game.target } satisfies Trend);
    }
    this.#setTally(id, tally);
    await noteEntry(tx, player, game);
    if (id.kind === "daily") await noteFirstGame(tx, player, id.date, game, live);
    await this.#reward(game, id);
  }

  /** Grants a game's stars, streak day and step toward the next grade. Doing so twice changes nothing. */
  async #reward(game: FloodGame, id: BoardId): Promise<void> {
    const tally = await this.tally(id);
    this.#setTally(id, { ...tally, stars: Math.max(tally.stars, starsOf(game)) });
    if (id.kind === "puzzle" && game.won && !game.assisted) {
      this.totals.solved = withSolved(this.totals.solved ?? {}, id.grade, id.seed);
    }
    if (id.kind === "daily" && game.streak) await markStreakDay(this.tx, this.player, id.date, game.skipped);
  }
}

/** Runs `work` on the record of the player that `player` has become, and commits it. */
export function changeRecord<T>(
  db: Db,
  player: string,
  work: (record: OpenRecord) => Promise<T>,
): Promise<T> {
  return transactAs(db, player, (tx, id) => OpenRecord.change(tx, id, work));
}

async function findGame(
  read: (key: Key) => Promise<unknown>,
  player: string,
  id: string,
): Promise<RecordedGame | null> {
  const playedAt = await read(recordKey(player, "game", id)) as number | null;
  return playedAt === null
    ? null
    : await read(recordKey(player, "history", playedAt, id)) as RecordedGame | null;
}

export function readGame(db: Db, player: string, id: string): Promise<RecordedGame | null> {
  return findGame((key) => db.get(key), player, id);
}

export async function readTotals(db: Db, player: string): Promise<Totals> {
  return await db.get<Totals>(recordKey(player, "totals")) ?? newTotals();
}
