/** What a board promises for later rounds, as numbers that the tuned weights turn into points. */
import type { State } from "../state.ts";
import { COLORS, FACTORY_SIZE, sum, TILES_PER_COLOR, wallColumn } from "../tiles.ts";
import { COLUMN_OF, tilePoints } from "./packed.ts";

/** The groups of features in order, with how many each has. */
export const FEATURES = {
  /** Starting the next round. It is not on the board, so `describe` leaves it to the caller. */
  marker: 1,
  /** An unfinished line, by row and count. */
  line: 10,
  /** The points of its tile, by the tiles it lacks. */
  linePoints: 4,
  /** The chance of finishing it in the next round, by the tiles it lacks. */
  lineChance: 4,
  /** By row: the mean points of the open cells. */
  openPoints: 5,
  /** By row, for an empty line: the most that any color is expected to score next round. */
  bestPoints: 5,
  /** By row: its tiles on the wall, and whether it lacks just one. */
  rowTiles: 5,
  rowNear: 5,
  /** Columns that lack 1, 2 or 3 cells; then the sum, the sum of roots and the best of their chances. */
  column: 6,
  /** The same for colors. */
  color: 6,
  /** The supply of colors for which the roomiest line has 0, 1, 2 or 3 spaces: they threaten the floor. */
  cramped: 4,
} as const;

export const FEATURE_COUNT = sum(Object.values(FEATURES));
export const MAX_HORIZON = 4;

const AT = Object.fromEntries(
  Object.keys(FEATURES).map((name, i) => [name, sum(Object.values(FEATURES).slice(0, i))]),
) as Record<keyof typeof FEATURES, number>;

/** What is known of the rounds after this one. It is taken once, at the root of a search. */
export interface Outlook {
  /** How many there will be, if the fullest wall row gains a tile every round; at least 1. */
  readonly horizon: number;
  /** Each color's expected part of the next deal, 1 being a fifth. */
  readonly supply: Float64Array;
  /** For `6 * color + tiles`, a rough chance of getting those tiles next round, and before the game ends. */
  readonly soon: Float64Array;
  readonly ever: Float64Array;
  /** The same, if the next round is spent on another color. */
  readonly later: Float64Array;
  /** Working space for `describe`, which so allocates nothing: five columns, then five colors. */
  readonly scratch: { chances: Float64Array; lacking: Uint8Array; room: Uint8Array };
}

function nextSupply({ bag, boards, factories }: State): number[] {
  const size = FACTORY_SIZE * factories.length;
  const fromBag = Math.min(size, sum(bag));
  // Whatever is not in the bag, on a wall or on an unfinished line will mostly be in the lid by then.
  const lid = COLORS.map((color) =>
    TILES_PER_COLOR - bag[color] -
    sum(boards.flatMap(({ lines, wall }) =>
      lines.map((line, row) =>
        line.color === color
          ? (line.count > row ? 1 : line.count)
          : Number(wall[row][wallColumn(row, color)])
      )
    ))
  );
  return COLORS.map((color) =>
    5 * (fromBag * bag[color] / (sum(bag) || 1) + (size - fromBag) * lid[color] / (sum(lid) || 1)) / size
  );
}

export function outlookOf(state: State): Outlook {
  const fullest = Math.max(
    ...state.boards.flatMap(({ wall }) => wall.map((row) => row.filter(Boolean).length)),
  );
  const horizon = Math.max(1, MAX_HORIZON - fullest);
  const supply = Float64Array.from(nextSupply(state));
  const chance = (share: number, tiles: number): number =>
    8 * share * share / (8 * share * share + tiles * tiles);
  const soon = new Float64Array(30), ever = new Float64Array(30), later = new Float64Array(30);
  for (const color of COLORS) {
    for (let tiles = 1; tiles <= 5; tiles++) {
      // Later rounds count for less, as other cells compete for the line. The game may also run a round over.
      let missed = 1 - 0.1 * chance(1, tiles);
      for (let round = 1; round < horizon; round++) missed *= 1 - 0.7 * chance(1, tiles);
      const i = 6 * color + tiles;
      soon[i] = chance(supply[color], tiles);
      later[i] = 1 - missed;
      ever[i] = 1 - missed * (1 - soon[i]);
    }
  }
  const scratch = { chances: new Float64Array(10), lacking: new Uint8Array(10), room: new Uint8Array(5) };
  return { horizon, supply, soon, ever, later, scratch };
}

/** Fills `out` with the features of a board between rounds, when no line is full. */
export function describe(wall: number, lines: number, outlook: Outlook, out: Float64Array): void {
  const { supply, soon, ever, later, scratch: { chances, lacking, room } } = outlook;
  out.fill(0);
  for (let i = 0; i < 5; i++) {
    chances[i] = chances[i + 5] = 1;
    lacking[i] = lacking[i + 5] = room[i] = 0;
  }
  for (let row = 0; row < 5; row++) {
    const count = lines >> 6 * row & 7, held = lines >> 6 * row + 3 & 7;
    const needed = row + 1 - count;
    let open = 0, total = 0, best = 0;
    for (let color = 0; color < 5; color++) {
      const column = COLUMN_OF[5 * row + color];
      if (wall >> 5 * row + column & 1) continue;
      const points = tilePoints(wall, row, column);
      const fits = count === 0 || color === held;
      const chance = fits ? ever[6 * color + needed] : later[6 * color + row + 1];
      open++;
      total += points;
      chances[column] *= chance;
      chances[5 + color] *= chance;
      lacking[column]++;
      lacking[5 + color]++;
      if (!fits) continue;
      if (needed > room[color]) room[color] = needed;
      if (count === 0) best = Math.max(best, points * soon[6 * color + needed]);
      else {
        out[AT.line + (row * (row - 1) >> 1) + count - 1] = 1;
        out[AT.linePoints + needed - 1] += points;
        out[AT.lineChance + needed - 1] += soon[6 * color + needed];
      }
    }
    out[AT.openPoints + row] = open > 0 ? total / open : 0;
    out[AT.bestPoints + row] = best;
    out[AT.rowTiles + row] = 5 - open;
    out[AT.rowNear + row] = open === 1 ? 1 : 0;
  }
  for (let i = 0; i < 10; i++) {
    if (lacking[i] === 0) continue;
    const at = i < 5 ? AT.column : AT.color;
    if (lacking[i] <= 3) out[at + lacking[i] - 1]++;
    out[at + 3] += chances[i];
    out[at + 4] += Math.sqrt(chances[i]);
    out[at + 5] = Math.max(out[at + 5], chances[i]);
  }
  for (let color = 0; color < 5; color++) if (room[color] < 4) out[AT.cramped + room[color]] += supply[color];
}
