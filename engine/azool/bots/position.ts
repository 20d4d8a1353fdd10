/** A round in progress, packed for the search and changed in place. */
import type { Move } from "../moves.ts";
import type { State } from "../state.ts";
import { FLOOR_COSTS, sum } from "../tiles.ts";
import { Judge, POINT, ROW_BITS, type Weights } from "./judge.ts";
import { COLUMN_OF, packLines, packTiles } from "./packed.ts";

/** Ten sources, five colors and six targets. */
export const MAX_MOVES = 300;
/** Every move takes at least one of at most 36 tiles. */
export const MAX_PLIES = 37;
/** A listed move is its value above this many bits of source, color and row. */
export const MOVE_BITS = 10;
export const MOVE_MASK = (1 << MOVE_BITS) - 1;

const FLOOR_ROW = 5;
const FLOOR_SPACES = FLOOR_COSTS.length;
/** What a certain win is worth on top of the lead, so that it is not given up for a likely larger one. */
const WIN = 20 * POINT;
/** The same in points for one playout, whose win is far from certain. */
const PLAYOUT_WIN = 4;
const UNDO_SIZE = 8;

/** A bot plays to win. A review counts points alone, and takes a lead to be over the best other seat. */
export type Goal = "win" | "points";

/** When a search must stop: whichever comes first. */
export interface Budget {
  readonly ms: number;
  readonly nodes: number;
}

/** The bits of the number of positions that a budget allows. Small budgets get small, quickly made tables. */
export function budgetBits({ ms, nodes }: Budget): number {
  return 32 - Math.clz32(Math.max(1024, Math.min(nodes, ms * 20_000, 1 << 23)));
}

/** A move's value is the mover's lead after it over the mean of the other seats, in `POINT`s. */
export class Position {
  turn: number;
  /** Tiles still on the table. */
  left: number;
  /** Positions valued or entered so far. */
  nodes = 0;
  readonly players: number;

  private readonly toWin: boolean;
  private marker: number;
  /** The factories, then the center. */
  private readonly sources: Int32Array;
  private readonly center: number;
  private readonly lines: Int32Array;
  private readonly floors: Int32Array;
  private readonly final: Int32Array;
  private readonly ongoing: Int32Array;
  private readonly judge: Judge;
  private readonly undos = new Int32Array(UNDO_SIZE * MAX_PLIES);
  private undoAt = 0;

  constructor(state: State, weights: Weights, budget: Budget, goal: Goal = "win") {
    this.toWin = goal === "win";
    const piles = [...state.factories, state.center];
    this.turn = state.turn;
    this.left = sum(piles.map((tiles) => tiles.length));
    this.players = state.boards.length;
    this.marker = state.marker ?? -1;
    this.sources = Int32Array.from(piles, packTiles);
    this.center = state.factories.length;
    this.lines = Int32Array.from(state.boards, packLines);
    this.floors = Int32Array.from(state.boards, (board) => board.floor.length);
    this.judge = new Judge(state, weights, Math.min(16, budgetBits(budget) - 1));
    this.final = new Int32Array(this.players);
    this.ongoing = new Int32Array(this.players);
    for (let seat = 0; seat < this.players; seat++) this.rejudge(seat);
  }

  unpack(move: number): Move {
    const source = move >> 6 & 15, row = move & 7;
    return {
      from: source === this.center ? "center" : source,
      color: move >> 3 & 7,
      to: row === FLOOR_ROW ? "floor" : row,
    };
  }

  /** A 32-bit hash. Two odd multipliers give two independent ones. */
  hash(multiplier: number): number {
    let hash = this.turn << 3 | this.marker + 1;
    for (let source = 0; source < this.center; source++) {
      hash = hash << 1 | (this.sources[source] === 0 ? 0 : 1);
    }
    for (let seat = 0; seat < this.players; seat++) hash = hash << 3 | this.floors[seat];
    hash = Math.imul(hash, multiplier);
    hash = Math.imul(hash ^ hash >>> 15 ^ this.sources[this.center], multiplier);
    for (let seat = 0; seat < this.players; seat++) {
      hash = Math.imul(hash ^ hash >>> 15 ^ this.lines[seat], multiplier);
    }
    return hash;
  }

  /**
   * Writes the moves into `list` from `start`, each with the value of the position after it, and returns
   * where they end. Of equal factories only the first is listed. With `valuesOnly`, so is only the first of
   * moves that do the same to the board, and the list stops at a value of `enough`.
   */
  listMoves(list: Int32Array, start: number, valuesOnly: boolean, enough: number): number {
    const { turn, sources, center, judge } = this;
    const lines = this.lines[turn], wall = judge.walls[turn];
    let restFinal = 0, restOngoing = 0, restRows = 0;
    for (let seat = 0; seat < this.players; seat++) {
      if (seat === turn) continue;
      restFinal += this.final[seat];
      restOngoing += this.ongoing[seat];
      restRows |= this.final[seat] & ROW_BITS;
    }
    restFinal = restFinal / (this.players - 1) | 0;
    restOngoing = restOngoing / (this.players - 1) | 0;
    let end = start, seen = 0;
    for (let source = center; source >= 0; source--) {
      const tiles = sources[source];
      if (tiles === 0 || (!valuesOnly && source < center && this.repeats(source))) continue;
      const takesMarker = source === center && this.marker < 0;
      const hasMarker = takesMarker || this.marker === turn;
      const floor = this.floors[turn] + (takesMarker ? 1 : 0);
      for (let color = 0; color < 5; color++) {
        const taken = tiles >> 5 * color & 31;
        if (taken === 0) continue;
        if (valuesOnly && !takesMarker && taken <= 4) {
          if (seen >> 4 * color + taken & 1) continue;
          seen |= 1 << 4 * color + taken;
        }
        for (let row = 0; row <= FLOOR_ROW; row++) {
          let placed = 0, after = lines;
          if (row < FLOOR_ROW) {
            const line = lines >> 6 * row & 63;
            if (line === 0 ? wall >> 5 * row + COLUMN_OF[5 * row + color] & 1 : line >> 3 !== color) continue;
            placed = Math.min(taken, row + 1 - (line & 7));
            if (placed === 0) continue;
            after = (lines | color << 6 * row + 3) + (placed << 6 * row);
          }
          judge.judge(turn, after, Math.min(FLOOR_SPACES, floor + taken - placed), hasMarker);
          const ends = (restRows | judge.final & ROW_BITS) !== 0;
          let value = ends ? judge.final - restFinal : judge.ongoing - restOngoing;
          if (ends && taken === this.left && this.toWin) {
            value += WIN * Math.sign(judge.final - this.bestOther(this.final, turn));
          }
          list[end++] = value << MOVE_BITS | source << 6 | color << 3 | row;
          if (valuesOnly && value >= enough) return end;
        }
      }
    }
    return end;
  }

  /** The listed moves, the best at first sight first. It allocates, so it is for the root of a search. */
  rankedMoves(): number[] {
    const list = new Int32Array(MAX_MOVES);
    return [...list.subarray(0, this.listMoves(list, 0, false, Infinity)).sort().reverse()];
  }

  /** Whether a move takes the round's last tiles. */
  isLast(move: number): boolean {
    return (this.sources[move >> 6 & 15] >> 5 * (move >> 3 & 7) & 31) === this.left;
  }

  play(move: number): void {
    const { turn, sources, center, undos, undoAt } = this;
    const source = move >> 6 & 15, color = move >> 3 & 7, row = move & 7;
    const tiles = sources[source], lines = this.lines[turn];
    undos[undoAt] = tiles;
    undos[undoAt + 1] = sources[center];
    undos[undoAt + 2] = lines;
    undos[undoAt + 3] = this.floors[turn];
    undos[undoAt + 4] = this.final[turn];
    undos[undoAt + 5] = this.ongoing[turn];
    undos[undoAt + 6] = this.marker;
    undos[undoAt + 7] = this.left;
    this.undoAt += UNDO_SIZE;

    const taken = tiles >> 5 * color & 31;
    sources[source] = 0;
    sources[center] += tiles - (taken << 5 * color);
    let spilled = taken;
    if (row < FLOOR_ROW) {
      const placed = Math.min(taken, row + 1 - (lines >> 6 * row & 7));
      this.lines[turn] = (lines | color << 6 * row + 3) + (placed << 6 * row);
      spilled -= placed;
    }
    if (source === center && this.marker < 0) {
      this.marker = turn;
      spilled++;
    }
    this.floors[turn] = Math.min(FLOOR_SPACES, this.floors[turn] + spilled);
    this.rejudge(turn);
    this.left -= taken;
    this.turn = turn + 1 === this.players ? 0 : turn + 1;
    this.nodes++;
  }

  undo(move: number): void {
    const { undos } = this;
    const at = this.undoAt -= UNDO_SIZE;
    const turn = this.turn = (this.turn === 0 ? this.players : this.turn) - 1;
    this.sources[move >> 6 & 15] = undos[at];
    this.sources[this.center] = undos[at + 1];
    this.lines[turn] = undos[at + 2];
    this.floors[turn] = undos[at + 3];
    this.final[turn] = undos[at + 4];
    this.ongoing[turn] = undos[at + 5];
    this.marker = undos[at + 6];
    this.left = undos[at + 7];
  }

  /** Once the round is over, each seat's lead in points. To win, it is half over the others' mean. */
  leads(out: Float64Array): void {
    const ends = this.final.some((worth) => (worth & ROW_BITS) !== 0);
    const worths = ends ? this.final : this.ongoing, total = worths.reduce((a, b) => a + b);
    for (let seat = 0; seat < this.players; seat++) {
      const own = worths[seat], overBest = own - this.bestOther(worths, seat);
      const overMean = own - (total - own) / (this.players - 1);
      const win = ends ? PLAYOUT_WIN * Math.sign(overBest) : 0;
      out[seat] = this.toWin ? (overBest + overMean) / 2 / POINT + win : overBest / POINT;
    }
  }

  private rejudge(seat: number): void {
    this.judge.judge(seat, this.lines[seat], this.floors[seat], this.marker === seat);
    this.final[seat] = this.judge.final;
    this.ongoing[seat] = this.judge.ongoing;
  }

  private repeats(factory: number): boolean {
    for (let other = 0; other < factory; other++) {
      if (this.sources[other] === this.sources[factory]) return true;
    }
    return false;
  }

  private bestOther(worths: Int32Array, seat: number): number {
    let best = -Infinity;
    for (let other = 0; other < this.players; other++) {
      if (other !== seat) best = Math.max(best, worths[other]);
    }
    return best;
  }
}
