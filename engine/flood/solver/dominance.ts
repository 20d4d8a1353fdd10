/**
 * Drops positions that another one, reached in as many moves, contains. Having more of the board never hurts, so
 * the shortest line survives. This subsumes the rule that commuting moves need only one order.
 *
 * Admitted positions are indexed in blocks of 32: a word says which positions of a block have a given bit. A few rare
 * bits of a new position then rule out nearly every container, 32 at a time.
 */
import { countBits, transpose } from "./bits.ts";

/** Positions beyond this many are checked but not remembered, so that the cost of a check stays bounded. */
const MOST_REMEMBERED = 16384;
/** Bits are sorted into tiers by the share of positions that have them: up to these shares. */
const TIERS = [1 / 16, 1 / 6, 1 / 3, 0.6];
/** How many of a position's rarest bits are looked up. */
const CLUES = 12;

export class Dominance {
  /** The remembered rows. Those past the last whole block are not yet in the index. */
  private rows = new Int32Array();
  /** For each bit of a row, the set of indexed positions that have it, in `blocks` words. */
  private columns = new Int32Array();
  /** How many indexed positions have each bit. */
  private readonly counts: Int32Array;
  /** For each tier, a row with its bits. */
  private readonly tiers: Int32Array;
  /** Where the columns of a position's rarest bits begin. */
  private readonly clues = new Int32Array(CLUES);
  private readonly square = new Int32Array(32);
  private blocks = 0;
  private remembered = 0;

  /** For rows of `stride` words. */
  constructor(private readonly stride: number) {
    this.counts = new Int32Array(stride * 32);
    this.tiers = new Int32Array(stride * TIERS.length);
  }

  /** Starts on a layer that will admit at most `count` rows. */
  reset(count: number): void {
    // An odd number, because columns a power of two apart would compete for the same lines of the cache.
    this.blocks = ((Math.min(count, MOST_REMEMBERED) + 31) >> 5) | 1;
    const words = this.blocks * 32 * this.stride;
    if (words > this.rows.length) {
      this.rows = new Int32Array(2 * words);
      this.columns = new Int32Array(2 * words);
    }
    this.remembered = 0;
    this.counts.fill(0);
  }

  /** False if an admitted position contains this row. Otherwise admits it. Offer the likeliest containers first. */
  admit(rows: Int32Array, row: number): boolean {
    const { stride, remembered } = this, at = row * stride;
    if (remembered >= 32 && this.isInIndex(rows, at)) return false;
    if (this.isAmong(remembered & -32, rows, at)) return false;
    if (remembered < this.blocks * 32) {
      for (let w = 0; w < stride; w++) this.rows[remembered * stride + w] = rows[at + w];
      if (++this.remembered % 32 === 0) this.index(remembered >> 5);
    }
    return true;
  }

  /** Tries the remembered positions one by one, from `first` on. */
  private isAmong(first: number, rows: Int32Array, at: number): boolean {
    for (let other = first; other < this.remembered; other++) {
      if (this.contains(other, rows, at)) return true;
    }
    return false;
  }

  /** The farthest regions come first, since positions differ most there. */
  private contains(other: number, rows: Int32Array, at: number): boolean {
    const { stride, rows: known } = this;
    for (let w = stride - 1; w >= 0; w--) {
      if (rows[at + w] & ~known[other * stride + w]) return false;
    }
    return true;
  }

  private index(block: number): void {
    const { stride, rows, columns, counts, square, blocks } = this;
    for (let w = 0; w < stride; w++) {
      for (let i = 0; i < 32; i++) square[i] = rows[(block * 32 + i) * stride + w];
      transpose(square, 0);
      for (let i = 0; i < 32; i++) {
        columns[(w * 32 + i) * blocks + block] = square[i];
        counts[w * 32 + i] += countBits(square[i]);
      }
    }
    // The shares settle, so they are worked out again only when the index has doubled.
    if ((block & (block + 1)) === 0) this.sortIntoTiers();
  }

  private sortIntoTiers(): void {
    const { stride, counts, tiers, remembered } = this;
    tiers.fill(0);
    for (let bit = 0; bit < counts.length; bit++) {
      let tier = 0;
      while (tier < TIERS.length && counts[bit] > TIERS[tier] * remembered) tier++;
      if (tier < TIERS.length) tiers[tier * stride + (bit >> 5)] |= 1 << bit;
    }
  }

  /** Fills `clues` for a row, and returns how many it has. */
  private findClues(rows: Int32Array, at: number): number {
    const { stride, tiers, clues, blocks } = this;
    let count = 0;
    for (let tier = 0; tier < tiers.length; tier += stride) {
      for (let w = 0; w < stride; w++) {
        for (let word = rows[at + w] & tiers[tier + w]; word; word &= word - 1) {
          clues[count++] = (w * 32 + 31 - Math.clz32(word & -word)) * blocks;
          if (count === CLUES) return count;
        }
      }
    }
    return count;
  }

  private isInIndex(rows: Int32Array, at: number): boolean {
    const { columns, clues } = this;
    const count = this.findClues(rows, at);
    if (count === 0) return this.isAmong(0, rows, at);
    // The first eight clues are read without a branch, and rule out most blocks.
    for (let i = count; i < 8; i++) clues[i] = clues[0];
    const a = clues[0], b = clues[1], c = clues[2], d = clues[3];
    const e = clues[4], f = clues[5], g = clues[6], h = clues[7];
    for (let block = 0, used = this.remembered >> 5; block < used; block++) {
      let holders = columns[a + block] & columns[b + block] & columns[c + block] & columns[d + block] &
        columns[e + block] & columns[f + block] & columns[g + block] & columns[h + block];
      if (!holders) continue;
      for (let i = 8; i < count; i++) holders &= columns[clues[i] + block];
      for (; holders; holders &= holders - 1) {
        if (this.contains(block * 32 + 31 - Math.clz32(holders & -holders), rows, at)) return true;
      }
    }
    return false;
  }
}
