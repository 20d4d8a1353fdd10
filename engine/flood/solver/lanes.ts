/**
 * Plays moves and computes bounds for 32 positions at once, one to each bit (lane) of a word.
 *
 * Outside this file a position is a row of `graph.words + 1` words: the set of reached regions, then the set of
 * colors that are gone. In here the rows are transposed, so that one word says which lanes have reached a region.
 */
import { Counters, transpose } from "./bits.ts";
import type { Graph } from "./graph.ts";

export const LANES = 32;

export class Lanes {
  /** After `expand`: for each color, the lanes in which it is worth playing. */
  readonly playable: Int32Array;
  /** After `expand`: for each color, the lanes in which playing it clears it from the board. */
  readonly clears: Int32Array;
  /** After `expand`: word `w` of the regions that a color reaches is at `(color * words + w) * 32 + lane`. */
  readonly gains: Int32Array;
  /** After `relax`: each lane's number of wild moves. */
  readonly wildMoves = new Int32Array(LANES);
  /** After `relax`: each lane's sum, over its hidden regions, of the round in which they were reached. */
  readonly delays = new Int32Array(LANES);

  /** The lanes that have reached each region, followed from `words * 32` by those in which each color is gone. */
  private readonly reached: Int32Array;
  /** The regions below the horizon that some lane has not reached. Only they can change in one move. */
  private readonly open: Uint16Array;
  private openCount = 0;
  private horizon = 0;
  /** For each color, the lanes that have not reached one of its open regions. */
  private readonly hidden: Int32Array;
  /** The regions below `r` and their neighbors are all below `horizons[r]`. */
  private readonly horizons: Uint16Array;
  /** The colors of the regions from `r` on. */
  private readonly colorsFrom: Uint16Array;
  private readonly scratch: Int32Array;
  private readonly wildCounters = new Counters();
  private readonly delayCounters = new Counters();

  constructor(readonly graph: Graph) {
    const { colors, size, words, bordering, color, first, neighbors } = graph;
    this.playable = new Int32Array(colors);
    this.clears = new Int32Array(colors);
    this.hidden = new Int32Array(colors);
    this.gains = new Int32Array(colors * words * LANES);
    this.reached = new Int32Array((words + 1) * LANES);
    this.scratch = new Int32Array(words * LANES);
    this.open = new Uint16Array(size);
    this.horizons = new Uint16Array(size + 1);
    this.colorsFrom = new Uint16Array(size + 1);
    let horizon = this.horizons[0] = bordering;
    for (let region = 0; region < size; region++) {
      for (let link = first[region]; link < first[region + 1]; link++) {
        horizon = Math.max(horizon, neighbors[link] + 1);
      }
      this.horizons[region + 1] = horizon;
    }
    for (let region = size - 1; region >= 0; region--) {
      this.colorsFrom[region] = this.colorsFrom[region + 1] | 1 << color[region];
    }
  }

  /** Takes in `count` rows, starting with row `from`. Spare lanes repeat the first, so they add no work. */
  load(rows: Int32Array, from: number, count: number): void {
    const { reached, open, hidden } = this;
    const { words, color } = this.graph;
    const stride = words + 1;
    let top = 0, settled = 0;
    for (let w = 0; w < stride; w++) {
      const base = w * LANES;
      let all = -1, any = 0;
      for (let lane = 0, at = from * stride + w; lane < count; lane++, at += stride) {
        const word = reached[base + lane] = rows[at];
        all &= word;
        any |= word;
      }
      for (let lane = count; lane < LANES; lane++) reached[base + lane] = reached[base];
      if (any && w < words) top = base + 32 - Math.clz32(any);
      if (all === -1 && settled === base) settled += 32;
      if (all !== -1 && any) transpose(reached, base);
    }
    const horizon = this.horizon = this.horizons[top];
    let openCount = 0;
    hidden.fill(0);
    for (let region = settled; region < horizon; region++) {
      const missing = ~reached[region];
      hidden[color[region]] |= missing;
      open[openCount] = region;
      openCount += isSet(missing);
    }
    this.openCount = openCount;
  }

  /** Tries every color in every lane. */
  expand(): void {
    const { reached, open, openCount, hidden, gains, playable, clears } = this;
    const { colors, words, color, first, neighbors } = this.graph;
    const span = words * LANES;
    gains.fill(0);
    for (let i = 0; i < openCount; i++) {
      const region = open[i], missing = ~reached[region];
      for (let link = first[region], end = first[region + 1]; link < end; link++) {
        const neighbor = neighbors[link];
        gains[color[neighbor] * span + region] |= reached[neighbor] & missing;
      }
    }
    // A color that can be cleared must be played some time, and no time is better than now.
    const beyond = this.colorsFrom[this.horizon];
    let forced = 0;
    for (let c = 0; c < colors; c++) {
      forced |= clears[c] = beyond >> c & 1 ? 0 : ~(hidden[c] | reached[span + c] | forced);
    }
    const low = openCount > 0 ? open[0] & -LANES : span;
    for (let c = 0; c < colors; c++) {
      let useful = 0;
      for (let base = c * span + low; base < c * span + this.horizon; base += LANES) {
        let any = 0;
        for (let i = base; i < base + LANES; i++) any |= gains[i];
        if (any) transpose(gains, base);
        useful |= any;
      }
      playable[c] = (useful & ~forced) | clears[c];
    }
  }

  /**
   * Plays Aaron Puchert's relaxed game to its end. Each round clears the colors that can be cleared or, failing
   * that, makes a wild move, which captures the whole border. No real line is shorter than the wild moves plus one
   * move for each color on the board.
   */
  relax(): void {
    const { hidden, reached, playable, wildCounters, delayCounters } = this;
    const { colors, size, words } = this.graph;
    const gone = words * LANES;
    let sharedDelay = 0;
    wildCounters.reset();
    delayCounters.reset();
    for (;;) {
      const beyond = this.colorsFrom[this.horizon];
      let playing = 0, clearing = 0;
      for (let c = 0; c < colors; c++) {
        const missing = hidden[c] | -(beyond >> c & 1);
        playing |= missing;
        clearing |= playable[c] = ~(missing | reached[gone + c]);
        reached[gone + c] = ~missing;
        hidden[c] = 0;
      }
      if (!playing) break;
      const wild = playing & ~clearing;
      wildCounters.add(wild, 0);
      if (wild === playing) this.spreadAll();
      else this.spreadSome(wild);
      sharedDelay += size - this.horizon;
      this.advance();
    }
    const wildMoves = wildCounters.read(), delays = delayCounters.read();
    for (let lane = 0; lane < LANES; lane++) {
      this.wildMoves[lane] = wildMoves[lane];
      this.delays[lane] = delays[lane] + sharedDelay;
    }
  }

  /** Finds the lanes that reach each open region by a wild move. This loop is most of the solver's time. */
  private spreadAll(): void {
    const { reached, open, openCount, scratch } = this;
    const { first, neighbors } = this.graph;
    for (let i = 0; i < openCount; i++) {
      const region = open[i];
      let lanes = 0;
      for (let link = first[region], end = first[region + 1]; link < end; link++) {
        lanes |= reached[neighbors[link]];
      }
      scratch[i] = lanes;
    }
  }

  /** The same when only the `wild` lanes make a wild move, and the others play their `playable` colors. */
  private spreadSome(wild: number): void {
    const { reached, open, openCount, scratch, playable } = this;
    const { color, first, neighbors } = this.graph;
    for (let i = 0; i < openCount; i++) {
      const region = open[i];
      let lanes = 0;
      for (let link = first[region], end = first[region + 1]; link < end; link++) {
        const neighbor = neighbors[link];
        lanes |= reached[neighbor] & (playable[color[neighbor]] | wild);
      }
      scratch[i] = lanes;
    }
  }

  /** Ends a round: marks what was reached, counts what was kept waiting, and moves the horizon. */
  private advance(): void {
    const { reached, open, openCount, scratch, hidden } = this;
    const { color } = this.graph;
    let kept = 0;
    for (let i = 0; i < openCount; i++) {
      const region = open[i], before = reached[region];
      const missing = ~(reached[region] = before | scratch[i]);
      scratch[i] = ~before;
      hidden[color[region]] |= missing;
      open[kept] = region;
      kept += isSet(missing);
    }
    this.delayCounters.addAll(scratch, openCount);
    let top = this.horizon;
    while (top > 0 && !reached[top - 1]) top--;
    for (; this.horizon < this.horizons[top]; this.horizon++) {
      hidden[color[this.horizon]] = -1;
      open[kept++] = this.horizon;
    }
    this.openCount = kept;
  }
}

/** 1 unless `word` is 0, without a branch, which the processor would often guess wrong. */
function isSet(word: number): number {
  return (word | (0 - word | 0)) >>> 31;
}
