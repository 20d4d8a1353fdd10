/** Adding games to a player's record. A game and every sum over it change in one commit. */
import type { Db, Transaction } from "../db.ts";
import { transactAs } from "../player/players.ts";
import { gameId, kindOf, type RecordedGame, type Totals, totalsOf } from "./games.ts";
import { historyKey, timeKey, totalsKey } from "./keys.ts";
import type { Source } from "./kind.ts";

function received<G extends RecordedGame>(game: G, source: Source): G {
  return kindOf(game.kind).received?.(game, source) as G ?? game;
}

/** A record open for change. */
export class OpenRecord {
  private constructor(readonly tx: Transaction, readonly player: string, readonly totals: Totals) {}

  static async open(tx: Transaction, player: string): Promise<OpenRecord> {
    return new OpenRecord(tx, player, totalsOf(await tx.get<Totals>(totalsKey(player))));
  }

  /** Reads all that adding `games` takes, in one round trip, or in two if the record has some of them. */
  async prepare(games: readonly RecordedGame[]): Promise<void> {
    const { tx, player } = this, ids = games.map(gameId);
    const rows = games.flatMap((game) => kindOf(game.kind).keys?.(player, game) ?? []);
    const times = await tx.peekMany<number>([...ids.map((id) => timeKey(player, id)), ...rows]);
    await tx.peekMany(ids.flatMap((id, i) => times[i] === null ? [] : [historyKey(player, times[i], id)]));
  }

  /** Adds a game that was just played. Returns it as stored: the first report of a game stands. */
  async add<G extends RecordedGame>(reported: G): Promise<G> {
    const game = received(reported, "played");
    await this.prepare([game]);
    return await this.#insert(game, "played") ?? game;
  }

  /** Adds games from an export or from another record. Returns those that are new here. */
  async adopt(games: readonly RecordedGame[], source: Source): Promise<RecordedGame[]> {
    await this.prepare(games);
    const added: RecordedGame[] = [];
    for (const game of games.map((game) => received(game, source))) {
      const stored = await this.#insert(game, source);
      const changed = stored && await kindOf(game.kind).reconcile?.(this, stored, game);
      if (changed) this.#write(changed);
      if (!stored) added.push(game);
    }
    return added;
  }

  /** Stores what `change` makes of the game `id`. Returns false if the record has no such game. */
  async amend<G extends RecordedGame>(id: string, change: (game: G) => Promise<G>): Promise<boolean> {
    const stored = await this.#find<G>(id), changed = stored && await change(stored);
    if (changed && changed !== stored) this.#write(changed);
    return stored !== null;
  }

  async #find<G extends RecordedGame>(id: string): Promise<G | null> {
    const playedAt = await this.tx.peek<number>(timeKey(this.player, id));
    return playedAt === null ? null : this.tx.peek<G>(historyKey(this.player, playedAt, id));
  }

  /** Writes and counts a game, unless it is stored already, in which case it returns that copy. */
  async #insert<G extends RecordedGame>(game: G, source: Source): Promise<G | null> {
    const stored = await this.#find<G>(gameId(game));
    if (stored) return stored;
    await kindOf(game.kind).count(this, game, source);
    this.#write(game);
    return null;
  }

  #write(game: RecordedGame): void {
    const id = gameId(game);
    this.tx.set(timeKey(this.player, id), game.playedAt);
    this.tx.set(historyKey(this.player, game.playedAt, id), game);
    this.save();
  }

  /** Every change must end with this, which is how two changes find that they conflict. */
  save(): void {
    this.tx.set(totalsKey(this.player), this.totals);
  }
}

/** Runs `work` on the record of the player that `player` has become, and commits it. */
export function changeRecord<T>(
  db: Db,
  player: string,
  work: (record: OpenRecord) => T | Promise<T>,
): Promise<T> {
  return transactAs(db, player, async (tx, id) => work(await OpenRecord.open(tx, id)));
}

export async function readGame(db: Db, player: string, id: string): Promise<RecordedGame | null> {
  const playedAt = await db.get<number>(timeKey(player, id));
  return playedAt === null ? null : db.get<RecordedGame>(historyKey(player, playedAt, id));
}

export async function readTotals(db: Db, player: string): Promise<Totals> {
  return totalsOf(await db.get<Totals>(totalsKey(player)));
}
