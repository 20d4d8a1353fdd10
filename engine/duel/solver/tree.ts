/** The rules again, on bits, for searching. A node is an offset into one array, so a search allocates nothing. */
import { CELLS, COLORS, neighborsOf } from "../board.ts";
import { MAX_EMPTY_MOVES, type Position, rivalOf, type Seat } from "../game.ts";
import { besideDark, besideLight, sizeOf, wordsOf } from "./bits.ts";

// A node's words. The first seven are all that the rest of the game depends on. A border is the free cells beside a seat.
const FREE = 0, MOVER_BORDER = 2, RIVAL_BORDER = 4, STATE = 6;
export const KEY_WORDS = 7;
// These tell of the move that led to the node.
const GAIN = 7, LEFT = 8, RATING = 9;
const NODE_WORDS = 10;

const OPEN_COLORS = COLORS - 2;
const LONGEST_GAME = CELLS * MAX_EMPTY_MOVES;

export const ROOT = 0;

/** A rating's points for a cell won. The other weights are those that left the solver the fewest positions. */
export const CELL_POINTS = 5;
const NEARER_POINTS = 2, BORDER_POINTS = 2, DENIED_POINTS = 1;

function stateOf(moverColor: number, rivalColor: number, emptyMoves: number): number {
  return moverColor | rivalColor << 3 | emptyMoves << 6;
}

export class Tree {
  readonly words: Int32Array = new Int32Array((LONGEST_GAME + 1) * OPEN_COLORS * NODE_WORDS);
  /** The cells of each color. */
  readonly #colors = new Int32Array(2 * COLORS);
  /** The children of the nodes on the path being searched. Each depth has four places. */
  readonly #children = new Int32Array((LONGEST_GAME + 1) * OPEN_COLORS);

  /** Makes `position` the root. */
  plant({ cells, owners, colors, scores, turn, emptyMoves }: Position): void {
    for (let color = 0; color < COLORS; color++) {
      this.#colors.set(wordsOf((cell) => Number(cells[cell]) === color), 2 * color);
    }
    const borderOf = (seat: Seat): number[] =>
      wordsOf((cell) => owners[cell] === null && neighborsOf(cell).some((other) => owners[other] === seat));
    this.words.set(wordsOf((cell) => owners[cell] === null), FREE);
    this.words.set(borderOf(turn), MOVER_BORDER);
    this.words.set(borderOf(rivalOf(turn)), RIVAL_BORDER);
    this.words[STATE] = stateOf(colors[turn], colors[rivalOf(turn)], emptyMoves);
    this.words[LEFT] = emptyMoves === MAX_EMPTY_MOVES ? 0 : CELLS - scores[0] - scores[1];
  }

  /** How many cells can still be won: 0 once the game is over. */
  left(node: number): number {
    return this.words[node + LEFT];
  }

  /** How many cells the move to `node` won. */
  gain(node: number): number {
    return this.words[node + GAIN];
  }

  /** The color of the move to `node`. */
  color(node: number): number {
    return this.words[node + STATE] >> 3 & 7;
  }

  /** A guess at what the move to `node` is worth to the seat that made it, by the game's end. */
  rating(node: number): number {
    return this.words[node + RATING];
  }

  /**
   * Cells that the rival can win with its next move, whatever the mover does first. The mover can take the cells
   * that they both border, and close the best color, but not the second best.
   */
  sureForRival(node: number): number {
    const words = this.words, colors = this.#colors;
    if (words[node + STATE] >> 6 === MAX_EMPTY_MOVES - 1) return 0;
    const light = words[node + RIVAL_BORDER] & ~words[node + MOVER_BORDER];
    const dark = words[node + RIVAL_BORDER + 1] & ~words[node + MOVER_BORDER + 1];
    let best = 0, second = 0;
    for (let color = 0; color < COLORS; color++) {
      const size = sizeOf(light & colors[2 * color], dark & colors[2 * color + 1]);
      second = Math.max(second, Math.min(best, size));
      best = Math.max(best, size);
    }
    return second;
  }

  /** One of the children that `expand` last made at `depth`. */
  child(depth: number, index: number): number {
    return this.#children[(depth + 1) * OPEN_COLORS + index];
  }

  /**
   * Makes the children of `node`, best rated first, and returns how many. If a move puts its seat `enough` cells ahead
   * even should the rival win all the rest, it is the only child, and has no rating.
   */
  expand(node: number, depth: number, enough: number = CELLS): number {
    const words = this.words, colors = this.#colors, children = this.#children;
    const state = words[node + STATE], first = (depth + 1) * OPEN_COLORS;
    let count = 0, triedSpent = false;
    for (let color = 0; color < COLORS; color++) {
      if (color === (state & 7) || color === (state >> 3 & 7)) continue;
      if ((words[node + FREE] & colors[2 * color] | words[node + FREE + 1] & colors[2 * color + 1]) === 0) {
        // Colors that no free cell has are all alike, so one of them stands for the others.
        if (triedSpent) continue;
        triedSpent = true;
      }
      const child = (first + count) * NODE_WORDS;
      this.#play(node, color, child);
      if (words[child + GAIN] - words[child + LEFT] >= enough) {
        children[first] = child;
        return 1;
      }
      count++;
    }
    this.#sort(first, count);
    return count;
  }

  #sort(first: number, count: number): void {
    const words = this.words, children = this.#children;
    for (let i = first; i < first + count; i++) {
      const child = i * NODE_WORDS, rating = words[child + RATING] = this.#rate(child);
      let place = i;
      for (; place > first && words[children[place - 1] + RATING] < rating; place--) {
        children[place] = children[place - 1];
      }
      children[place] = child;
    }
  }

  #play(node: number, color: number, child: number): void {
    const words = this.words, state = words[node + STATE];
    const wonLight = words[node + MOVER_BORDER] & this.#colors[2 * color];
    const wonDark = words[node + MOVER_BORDER + 1] & this.#colors[2 * color + 1];
    let light = words[node + FREE] ^ wonLight, dark = words[node + FREE + 1] ^ wonDark;
    const rivalLight = words[node + RIVAL_BORDER] & light, rivalDark = words[node + RIVAL_BORDER + 1] & dark;
    let emptyMoves = (state >> 6) + 1, gain = 0;
    if ((wonLight | wonDark) !== 0) {
      // Only what the rival can still reach stays free.
      let reachedLight = rivalLight, reachedDark = rivalDark, before: number;
      do {
        before = reachedLight;
        reachedDark |= besideLight(reachedLight) & dark;
        reachedLight |= besideDark(reachedDark) & light;
      } while (reachedLight !== before);
      light = reachedLight;
      dark = reachedDark;
      emptyMoves = 0;
      gain = words[node + LEFT] - sizeOf(light, dark);
    }
    words[child + FREE] = light;
    words[child + FREE + 1] = dark;
    words[child + MOVER_BORDER] = rivalLight;
    words[child + MOVER_BORDER + 1] = rivalDark;
    words[child + RIVAL_BORDER] = (words[node + MOVER_BORDER] | besideDark(wonDark)) & light;
    words[child + RIVAL_BORDER + 1] = (words[node + MOVER_BORDER + 1] | besideLight(wonLight)) & dark;
    words[child + STATE] = stateOf(state >> 3 & 7, color, emptyMoves);
    words[child + GAIN] = gain;
    words[child + LEFT] = emptyMoves === MAX_EMPTY_MOVES ? 0 : words[node + LEFT] - gain;
  }

  /** "My" cells are those of the seat that moved to `node`. */
  #rate(node: number): number {
    const words = this.words, color = this.color(node), won = CELL_POINTS * words[node + GAIN];
    if (words[node + LEFT] === 0) return won;
    let myLight = words[node + RIVAL_BORDER], myDark = words[node + RIVAL_BORDER + 1];
    let theirLight = words[node + MOVER_BORDER], theirDark = words[node + MOVER_BORDER + 1];
    const denied = sizeOf(theirLight & this.#colors[2 * color], theirDark & this.#colors[2 * color + 1]);
    const border = sizeOf(myLight, myDark) - sizeOf(theirLight, theirDark);
    let light = words[node + FREE] & ~(myLight | theirLight),
      dark = words[node + FREE + 1] & ~(myDark | theirDark);
    // Both borders spread at one pace, so each free cell goes to the nearer seat, or to both.
    while ((light | dark) !== 0) {
      const myNext = besideDark(myDark) & light, theirNext = besideDark(theirDark) & light;
      myDark |= besideLight(myLight) & dark;
      theirDark |= besideLight(theirLight) & dark;
      myLight |= myNext;
      theirLight |= theirNext;
      light &= ~(myLight | theirLight);
      dark &= ~(myDark | theirDark);
    }
    const nearer = sizeOf(myLight, myDark) - sizeOf(theirLight, theirDark);
    return won + NEARER_POINTS * nearer + BORDER_POINTS * border + DENIED_POINTS * denied;
  }
}
