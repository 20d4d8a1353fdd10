/** Who is calling, by the token in the `player` cookie. */
import type QuickLRU from "quick-lru";
import type { Db } from "../../store/db.ts";
import { hash, randomId } from "../../store/hash.ts";
import { isSignedOut } from "../../store/player/devices.ts";
import { findPlayer, idsOf, newPlayer, type Player } from "../../store/player/players.ts";
import type { Cookies } from "../http/cookies.ts";

const COOKIE = "player";
/**
 * Set when a device's token is found revoked, which makes the device a new player. Pages say so until the player
 * dismisses the notice, pairs the device again or deletes everything.
 */
export const SIGNED_OUT_COOKIE = "signed-out";

export class Identity {
  #player: Promise<Player> | undefined;

  constructor(
    readonly db: Db,
    readonly cookies: Cookies,
    private readonly paired: QuickLRU<string, Player>,
  ) {}

  get #token(): string | undefined {
    return this.cookies.get(COOKIE)?.match(/^[0-9a-f]{32}$/)?.[0];
  }

  /** The caller. It reads KV once. A caller with no token, or a revoked one, is a new player. */
  player(): Promise<Player> {
    return this.#player ??= (async () => {
      const token = this.#token;
      const player = token && await findPlayer(this.db, hash(token));
      if (token && !player) this.cookies.set(SIGNED_OUT_COOKIE, "1");
      if (player && player.formerIds.length > 0) this.paired.set(player.device, player);
      return player || this.startAfresh();
    })();
  }

  /**
   * Runs `read` on the caller. Most players' ID is the hash of their token, and a paired device is most likely who it
   * was last time. So the read starts on that guess while the token is looked up, and is made again if it was wrong.
   */
  async readOwn<T>(read: (id: string, player: Player) => Promise<T>): Promise<T> {
    const token = this.#token, readAs = (player: Player): Promise<T> => read(player.id, player);
    if (!token) return readAs(await this.player());
    const device = hash(token), guess = this.paired.get(device) ?? newPlayer(device);
    const [player, guessed] = await Promise.all([this.player(), readAs(guess)]);
    return idsOf(player).join() === idsOf(guess).join() ? guessed : readAs(player);
  }

  /** Whether the token that came with the request was signed out. Ask before `player`, which replaces such a token. */
  async isSignedOut(): Promise<boolean> {
    return this.#token !== undefined && await isSignedOut(this.db, hash(this.#token));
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
