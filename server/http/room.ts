/** The cap on what each address holds open, counted in places. */
import { busy, HttpError } from "./responses.ts";

const PLACES_AN_ADDRESS = 480;
const PLACES = 6000;

/** What play can do without is let in only while half of the places are free, so it never crowds out a game. */
const HOLDINGS = {
  request: { places: 1, upTo: 1, code: "rate_limited", what: "requests" },
  player: { places: 1, upTo: 0.9, code: "too_many_streams", what: "streams" },
  spectator: { places: 2, upTo: 0.5, code: "too_many_streams", what: "spectators' streams" },
  download: { places: 60, upTo: 0.5, code: "too_many_downloads", what: "downloads" },
  megabyte: { places: 30, upTo: 0.5, code: "too_many_uploads", what: "MB of uploads" },
};

export type Holding = keyof typeof HOLDINGS;

export class Room {
  readonly #perAddress: number;
  readonly #held = new Map<string, number>();
  #total = 0;

  /** However large `scale` is, no address gets more than half of the server. */
  constructor(scale: number) {
    this.#perAddress = Math.min(PLACES_AN_ADDRESS * scale, PLACES / 2);
  }

  /**
   * Throws a 429 past the address's cap, and a 503 past the server's. Returns the function that gives the places
   * back, which is safe to call twice.
   */
  hold(address: string, holding: Holding, count = 1): () => void {
    const { places, upTo, code, what } = HOLDINGS[holding];
    if ((this.#held.get(address) ?? 0) >= upTo * this.#perAddress) {
      const limit = Math.floor(upTo * this.#perAddress / places);
      const message =
        `Your address has too much under way. With nothing else open, the limit is ${limit} ${what}.`;
      throw new HttpError(429, code, message, { reason: "tooMuchOpen" }, 5);
    }
    if (this.#total >= upTo * PLACES) throw busy();
    let taken = Math.ceil(count * places);
    this.#add(address, taken);
    return () => {
      this.#add(address, -taken);
      taken = 0;
    };
  }

  #add(address: string, places: number): void {
    const sum = (this.#held.get(address) ?? 0) + places;
    if (sum > 0) this.#held.set(address, sum);
    else this.#held.delete(address);
    this.#total += places;
  }
}
