/** Who is calling, by the token in the `player` cookie. */
import type { Db } from "../../store/db.ts";
import { hash, randomId } from "../../store/hash.ts";
import { findPlayer, newPlayer, type Player } from "../../store/player/players.ts";
import type { Cookies } from "../http/cookies.ts";

const COOKIE = "player";
/**
 * Set when a device's token is found revoked, which makes the device a new player. Pages say so until the player
 * dismisses the notice, pairs the device again or deletes everything.
 */
export const SIGNED_OUT_COOKIE = "signed-out";

export class Identity {
  #player: Promise<Player> | undefined;

  constructor(readonly db: Db, readonly cookies: Cookies) {}

  get #token(): string | undefined {
    return this.cookies.get(COOKIE)?.match(/^[0-9a-f]{32}$/)?.[0];
  }

  /** The caller. It reads KV once. A caller with no token, or a revoked one, is a new player. */
  player(): Promise<Player> {
    return this.#player ??= (async () => {
      const token = this.#token;
      const player = token && await findPlayer(this.db, hash(token));
      if (token && !player) this.cookies.set(SIGNED_OUT_COOKIE, "1");
      return player || this.startAfresh();
    })();
  }

  /**
   * Runs `read` on the caller's ID. Most players' ID is the hash of their token, so the read starts on that guess
   * while the token is looked up, and is made again if the guess was wrong.
   */
  async readOwn<T>(read: (player: string) => Promise<T>): Promise<T> {
    const token = this.#token;
    if (!token) return read((await this.player()).id);
    const guess = hash(token);
    const [{ id }, guessed] = await Promise.all([this.player(), read(guess)]);
    return id === guess ? guessed : read(id);
  }

  /** Makes the caller a new player, with a new token. */
  startAfresh(): Player {
    const token = randomId();
    this.cookies.setSecret(COOKIE, token);
    return newPlayer(hash(token));
  }

  /** Gives a token to a caller who has none. With `renew`, it sends an existing one again to prolong it. */
  keepToken(renew: boolean): void {
    if (renew || !this.#token) this.cookies.setSecret(COOKIE, this.#token ?? randomId());
  }
}
