/** One move of a beam search: from the parents to their children, and from those to the next parents. */
import { countBits } from "./bits.ts";
import { Dominance } from "./dominance.ts";
import { LANES, type Lanes } from "./lanes.ts";

/** In a position's rank, a move of its bound weighs as much as this many regions reached one round later. */
const BOUND_WEIGHT = 20;
/** Stands in the place of a rank for a child that is out of the running, or for one that is kept. */
const DROPPED = -1, KEPT = -2;
/** Above any bound. */
const NONE = 0xffff;

/** The steps run in the order written. Those that take `from` do 32 positions a call, so that a search can pause. */
export class Layer {
  parentCount = 1;
  childCount = 0;
  /** How many children might still beat the ceiling. */
  viableCount = 0;

  private readonly stride: number;
  private parents: Int32Array;
  private children = new Int32Array();
  /** For each child, its parent's index times 16 plus the color played. */
  private origins = new Int32Array();
  private bounds = new Uint16Array();
  /** Lower is better. */
  private ranks = new Int32Array();
  /** The viable children, best first. */
  private order = new Int32Array();
  /** A hash table of children's indexes plus one. */
  private table = new Int32Array();
  private readonly dominance: Dominance;
  private tableBits = 0;
  private rankStarts = new Int32Array(1024);
  private bestRank = 0;
  private worstRank = 0;
  private keptCount = 0;

  constructor(private readonly lanes: Lanes, private readonly width: number) {
    const { colors, words, bordering, present } = lanes.graph;
    this.stride = words + 1;
    this.parents = new Int32Array(this.stride);
    this.dominance = new Dominance(this.stride);
    for (let region = 0; region < bordering; region++) this.parents[region >> 5] |= 1 << region;
    this.parents[words] = ((1 << colors) - 1) & ~present;
  }

  /** Makes room for the children. Most proofs need a sliver of their width, so the room grows with the layer. */
  private reserve(): void {
    const { colors } = this.lanes.graph;
    if (this.parentCount * colors <= this.origins.length) return;
    const capacity = this.roomFor(this.parentCount) * colors;
    this.children = new Int32Array(capacity * this.stride);
    this.origins = new Int32Array(capacity);
    this.bounds = new Uint16Array(capacity);
    this.ranks = new Int32Array(capacity);
    this.order = new Int32Array(capacity);
    this.table = new Int32Array(1 << tableBitsFor(capacity));
  }

  /** The width, divided by eight as often as `count` positions still fit. */
  private roomFor(count: number): number {
    let room = this.width;
    while (room >> 3 >= Math.max(count, LANES)) room >>= 3;
    return room;
  }

  begin(): void {
    this.reserve();
    this.childCount =
      this.viableCount =
      this.keptCount =
      this.worstRank =
        0;
    this.bestRank = 0x3fffffff;
    this.tableBits = tableBitsFor(this.parentCount * this.lanes.graph.colors);
    this.table.fill(0, 0, 1 << this.tableBits);
  }

  /** Adds the parents' children. Returns the origin of one that finishes the board, or -1. */
  expand(from: number): number {
    const { lanes, stride, parents, children } = this;
    const { playable, clears, gains, graph: { colors, words } } = lanes;
    const count = Math.min(LANES, this.parentCount - from);
    lanes.load(parents, from, count);
    lanes.expand();
    for (let lane = 0; lane < count; lane++) {
      const parent = (from + lane) * stride;
      for (let color = 0; color < colors; color++) {
        if (!(playable[color] >> lane & 1)) continue;
        const origin = (from + lane) << 4 | color, child = this.childCount * stride;
        let hash = children[child + words] = parents[parent + words] | (clears[color] >> lane & 1) << color;
        if (hash === (1 << colors) - 1) return origin;
        for (let w = 0, gain = color * words * LANES + lane; w < words; w++, gain += LANES) {
          const word = children[child + w] = parents[parent + w] | gains[gain];
          hash = Math.imul((hash << 13 | hash >>> 19) + word, 0x9e3779b1 | 0);
        }
        if (this.isNew(hash)) this.origins[this.childCount++] = origin;
      }
    }
    return -1;
  }

  /** Enters the row after the last child in the table, unless an equal one is there. */
  private isNew(hash: number): boolean {
    const { table, tableBits, children, stride, childCount } = this;
    let slot = hash >>> 32 - tableBits;
    for (; table[slot]; slot = (slot + 1) & ((1 << tableBits) - 1)) {
      const other = (table[slot] - 1) * stride;
      let w = 0;
      while (w < stride && children[other + w] === children[childCount * stride + w]) w++;
      if (w === stride) return false;
    }
    table[slot] = childCount + 1;
    return true;
  }

  /** Ranks the children, and drops those that need `limit` more moves or worse. */
  rate(from: number, limit: number): void {
    const { lanes, stride, children, bounds, ranks } = this;
    const { wildMoves, delays, graph: { colors, words } } = lanes;
    const count = Math.min(LANES, this.childCount - from);
    lanes.load(children, from, count);
    lanes.relax();
    for (let lane = 0, child = from; lane < count; lane++, child++) {
      const bound = bounds[child] = wildMoves[lane] + colors - countBits(children[child * stride + words]);
      const rank = ranks[child] = bound < limit ? bound * BOUND_WEIGHT + delays[lane] : DROPPED;
      if (rank === DROPPED) continue;
      this.viableCount++;
      this.bestRank = Math.min(this.bestRank, rank);
      this.worstRank = Math.max(this.worstRank, rank);
    }
  }

  /** A counting sort, since ranks are whole numbers close together. */
  sort(): void {
    if (this.viableCount === 0) return;
    const { ranks, order, childCount, bestRank } = this;
    const spread = this.worstRank - bestRank + 2;
    if (spread > this.rankStarts.length) this.rankStarts = new Int32Array(2 * spread);
    const starts = this.rankStarts.fill(0, 0, spread);
    for (let child = 0; child < childCount; child++) {
      if (ranks[child] !== DROPPED) starts[ranks[child] - bestRank + 1]++;
    }
    for (let i = 1; i < spread; i++) starts[i] += starts[i - 1];
    for (let child = 0; child < childCount; child++) {
      if (ranks[child] !== DROPPED) order[starts[ranks[child] - bestRank]++] = child;
    }
    this.dominance.reset(Math.min(this.viableCount, this.width));
  }

  /** Keeps the best children while there is room. Returns the least bound of those that found none. */
  select(from: number): number {
    let least = NONE;
    for (let i = from, end = Math.min(from + LANES, this.viableCount); i < end; i++) {
      const child = this.order[i];
      if (this.keptCount === this.width) {
        least = Math.min(least, this.bounds[child]);
      } else if (this.dominance.admit(this.children, child)) {
        this.ranks[child] = KEPT;
        this.keptCount++;
      }
    }
    return least;
  }

  /**
   * Makes the kept children the parents, and returns their origins. They stay in order of birth, not of rank:
   * relatives look alike, and lanes that look alike share more of their work.
   */
  promote(): Int32Array {
    if (this.keptCount * this.stride > this.parents.length) {
      this.parents = new Int32Array(this.roomFor(this.keptCount) * this.stride);
    }
    const { stride, parents, children, ranks } = this;
    const origins = new Int32Array(this.parentCount = this.keptCount);
    for (let child = 0, parent = 0; parent < origins.length; child++) {
      if (ranks[child] !== KEPT) continue;
      for (let w = 0; w < stride; w++) parents[parent * stride + w] = children[child * stride + w];
      origins[parent++] = this.origins[child];
    }
    return origins;
  }
}

/** A table of this many bits stays at most half full. */
function tableBitsFor(entries: number): number {
  return 33 - Math.clz32(entries);
}
