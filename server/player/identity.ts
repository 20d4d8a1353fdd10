/** Who is calling, by the token in the `player` cookie. */
import Bowser from "bowser";
import type QuickLRU from "quick-lru";
import { parseZone } from "../../engine/flood/daily.ts";
import type { Make } from "../../engine/player/view.ts";
import type { Db } from "../../store/db.ts";
import { hash, randomId } from "../../store/hash.ts";
import { followZone } from "../../store/player/alerts.ts";
import { isSignedOut, noteUse, type Visitor } from "../../store/player/devices.ts";
import {
  type Device,
  deviceKey,
  idsOf,
  newPlayer,
  type Player,
  playerOf,
} from "../../store/player/players.ts";
import type { Cookies } from "../http/cookies.ts";

const COOKIE = "player";
/**
 * Set when a device's token is found revoked, which makes the device a new player. Pages say so until the player
 * dismisses the notice, signs in again or deletes everything.
 */
export const SIGNED_OUT_COOKIE = "signed-out";
/** The device's `owner`. When it changes, pages clear what they have stored. */
export const OWNER_COOKIE = "owner";
/** The cookies that are about the browser, and so stay when it changes hands. */
const BROWSERS_OWN = [COOKIE, "tz", "lang"];

function makeOf(userAgent: string | null): Make {
  if (!userAgent) return {};
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, 300));
  const system = platform.vendor === "Apple" && platform.model ? platform.model : os.name;
  return { browser: browser.name?.slice(0, 30) || undefined, system };
}

export class Identity {
  #player: Promise<Player> | undefined;

  constructor(
    readonly db: Db,
    readonly cookies: Cookies,
    private readonly paired: QuickLRU<string, Player>,
    private readonly userAgent: string | null,
  ) {}

  get #token(): string | undefined {
    return this.cookies.get(COOKIE)?.match(/^[0-9a-f]{32}$/)?.[0];
  }

  /** The caller. It reads KV once. A caller with no token, or a revoked one, is a new player. */
  player(): Promise<Player> {
    return this.#player ??= this.#identify();
  }

  /** The caller, after a change to whose device this is. */
  reread(): Promise<Player> {
    return this.#player = this.#identify();
  }

  async visitor(): Promise<Visitor> {
    return { ...await this.player(), make: makeOf(this.userAgent) };
  }

  async #identify(): Promise<Player> {
    const token = this.#token;
    if (!token) return this.startAfresh();
    const device = hash(token), row = await this.db.get<Device>(deviceKey(device));
    const player = await playerOf(this.db, device, row);
    // Any answer can bring the news, so it arrives even if the answer to the switch or the sign-out was lost.
    const changedHands = row?.owner && row.owner !== this.cookies.get(OWNER_COOKIE);
    if (changedHands) {
      this.cookies.clear(BROWSERS_OWN);
      this.cookies.set(OWNER_COOKIE, row.owner!);
    } else if (!player) this.cookies.set(SIGNED_OUT_COOKIE, "1");
    if (player && idsOf(player).join() !== device) this.paired.set(device, player);
    return player ?? this.startAfresh();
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

  /** A value that only this browser, as this player, can arrive at again from `seed`. */
  async secretFrom(seed: string): Promise<string> {
    const { id } = await this.player();
    return hash(`${this.#token} ${id} ${seed}`);
  }

  /** Call it after a write. The write has succeeded, so a failure here is of no concern to the caller. */
  async noteUse(): Promise<void> {
    await this.#player?.then(async (player) => {
      await noteUse(this.db, player, () => makeOf(this.userAgent));
      const reminder = player.row?.subscription?.reminder, zone = this.cookies.get("tz");
      if (reminder && zone && parseZone(zone) !== reminder.zone) {
        await followZone(this.db, await this.visitor(), parseZone(zone));
      }
    }).catch(() => {});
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
