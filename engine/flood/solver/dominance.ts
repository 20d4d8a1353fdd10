/**
 * Drops positions that another one, reached in as many moves, contains. Having more of the board never hurts, so
 * the shortest line survives. This subsumes the rule that commuting moves need only one order.
 */

/** Positions beyond this many are checked but not remembered, so that the cost of a check stays bounded. */
const MOST_REMEMBERED = 16384;

export class Dominance {
  /** For each bit of a row, the set of remembered positions that have it, in `blocks` words. */
  private readonly columns: Int32Array;
  /** How many remembered positions have each bit. */
  private readonly counts: Int32Array;
  /** The bits that every position of the layer has, which tell none apart. */
  private readonly common: Int32Array;
  private readonly bits: Int32Array;
  private blocks = 0;
  private remembered = 0;

  /** For layers that keep up to `width` rows of `stride` words. */
  constructor(private readonly stride: number, private readonly width: number) {
    this.columns = new Int32Array(stride * 32 * blocksFor(width));
    this.counts = new Int32Array(stride * 32);
    this.common = new Int32Array(stride);
    this.bits = new Int32Array(stride * 32);
  }

  /** Starts on a layer of `count` rows. */
  reset(rows: Int32Array, count: number): void {
    const { stride, common } = this;
    this.blocks = blocksFor(Math.min(count, this.width));
    this.remembered = 0;
    this.columns.fill(0, 0, stride * 32 * this.blocks);
    this.counts.fill(0);
    for (let w = 0; w < stride; w++) {
      let all = -1;
      for (let at = w; all && at < count * stride; at += stride) all &= rows[at];
      common[w] = all;
    }
  }

  /** False if an admitted position contains this row. Otherwise admits it. Offer the likeliest containers first. */
  admit(rows: Int32Array, row: number): boolean {
    const { stride, common, bits, columns, counts, blocks, remembered } = this;
    let length = 0;
    // The farthest regions come first, since few positions have them.
    for (let w = stride - 1; w >= 0; w--) {
      for (let word = rows[row * stride + w] & ~common[w]; word;) {
        const bit = 31 - Math.clz32(word);
        word ^= 1 << bit;
        bits[length++] = w * 32 + bit;
      }
    }
    if (remembered > 0 && this.isContained(length)) return false;
    if (remembered < blocks * 32) {
      for (let i = 0; i < length; i++) {
        columns[bits[i] * blocks + (remembered >> 5)] |= 1 << remembered;
        counts[bits[i]]++;
      }
      this.remembered++;
    }
    return true;
  }

  /** Whether a remembered position has each of the first `length` of `bits`. */
  private isContained(length: number): boolean {
    const { bits, columns, counts, blocks } = this;
    if (length === 0) return true;
    const used = (this.remembered + 31) >> 5;
    // Four rare bits, the rarest of every fourth in the list, rule out most blocks with no further look.
    let a = bits[0], b = a, c = a, d = a;
    if (used > 4) {
      for (let i = 3; i < length; i += 4) {
        if (counts[bits[i - 3]] < counts[a]) a = bits[i - 3];
        if (counts[bits[i - 2]] < counts[b] || i === 3) b = bits[i - 2];
        if (counts[bits[i - 1]] < counts[c] || i === 3) c = bits[i - 1];
        if (counts[bits[i]] < counts[d] || i === 3) d = bits[i];
      }
    }
    a *= blocks;
    b *= blocks;
    c *= blocks;
    d *= blocks;
    for (let block = 0; block < used; block++) {
      let holders = columns[a + block] & columns[b + block] & columns[c + block] & columns[d + block];
      for (let i = 0; holders && i < length; i++) holders &= columns[bits[i] * blocks + block];
      if (holders) return true;
    }
    return false;
  }
}

/** An odd number, because columns a power of two apart would compete for the same lines of the cache. */
function blocksFor(positions: number): number {
  return ((Math.min(positions, MOST_REMEMBERED) + 31) >> 5) | 1;
}
