/** Names for the places where a tile can lie. Elements carry them as `data-spot`, and tiles fly between them. */
import type { Color } from "../../../engine/azool/tiles.ts";

/** A pile in the center shows at most this many tiles, beside its count. */
export const PILE_HEIGHT = 4;

export const spot = {
  bag: "bag",
  lid: "lid",
  marker: "marker",
  factory: (factory: number, place: number): string => `factory-${factory}-${place}`,
  pile: (color: Color, place: number): string => `pile-${color}-${Math.min(place, PILE_HEIGHT - 1)}`,
  /** Places are counted from the wall, the end where a line fills first. */
  line: (seat: number, row: number, place: number): string => `line-${seat}-${row}-${place}`,
  wall: (seat: number, row: number, column: number): string => `wall-${seat}-${row}-${column}`,
  floor: (seat: number, space: number): string => `floor-${seat}-${space}`,
};
