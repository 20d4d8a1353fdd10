/**
 * What a board is worth if the round ends as it stands. Within a round only its lines and floor change, and
 * a search meets the same lines again and again, so the costly part is worked out once and kept.
 */
import type { State } from "../state.ts";
import { floorCost } from "../tiles.ts";
import { describe, FEATURE_COUNT, type Outlook, outlookOf } from "./features.ts";
import { COLUMN_OF, completeRows, packWall, tilePoints, wallBonus } from "./packed.ts";

/** For each horizon from 1, a weight in points for each feature. */
export type Weights = readonly (readonly number[])[];

/** Values are whole numbers, this many to a point. */
export const POINT = 128;
/** The low bits of a `final` value count complete rows: they end the game, and they break a tie. */
export const ROW_BITS = 7;

const FLOOR = Int32Array.from({ length: 8 }, (_, pieces) => POINT * floorCost(pieces));

export class Judge {
  /** The last board judged: its worth if the game ends with this round, and if it goes on. */
  final = 0;
  ongoing = 0;

  readonly walls: Int32Array;
  private readonly scores: Int32Array;
  private readonly outlook: Outlook;
  private readonly weights: Float64Array;
  private readonly marker: number;
  private readonly features = new Float64Array(FEATURE_COUNT);
  /** Four numbers an entry: the key, the score before the floor, the bonuses, and the promise. */
  private readonly cache: Int32Array;
  private readonly shift: number;

  constructor(state: State, weights: Weights, cacheBits: number) {
    this.walls = Int32Array.from(state.boards, packWall);
    this.scores = Int32Array.from(state.boards, (board) => board.score);
    this.outlook = outlookOf(state);
    this.weights = new Float64Array(weights[this.outlook.horizon - 1]);
    this.marker = Math.round(POINT * this.weights[0]);
    this.cache = new Int32Array(4 << cacheBits);
    this.shift = 32 - cacheBits;
  }

  /** Sets `final` and `ongoing`. */
  judge(seat: number, lines: number, floor: number, hasMarker: boolean): void {
    const { cache } = this;
    // Inverted, since no board packs to all ones and so no key is 0, as an unused entry is.
    const key = ~(lines << 2 | seat);
    const at = Math.imul(key ^ key >>> 15, 0x9e3779b1) >>> this.shift << 2;
    if (cache[at] !== key) {
      cache[at] = key;
      this.study(seat, lines, at);
    }
    this.final = Math.max(0, cache[at + 1] - FLOOR[floor]) + cache[at + 2];
    this.ongoing = this.final + cache[at + 3] + (hasMarker ? this.marker : 0);
  }

  private study(seat: number, lines: number, at: number): void {
    const { cache, features, weights } = this;
    let wall = this.walls[seat], score = this.scores[seat];
    for (let row = 0; row < 5; row++) {
      if ((lines >> 6 * row & 7) <= row) continue;
      const column = COLUMN_OF[5 * row + (lines >> 6 * row + 3 & 7)];
      score += tilePoints(wall, row, column);
      wall |= 1 << 5 * row + column;
      lines &= ~(63 << 6 * row);
    }
    describe(wall, lines, this.outlook, features);
    let promise = 0;
    for (let i = 0; i < FEATURE_COUNT; i++) promise += weights[i] * features[i];
    cache[at + 1] = POINT * score;
    cache[at + 2] = POINT * wallBonus(wall) + completeRows(wall);
    cache[at + 3] = Math.round(POINT * promise);
  }
}
