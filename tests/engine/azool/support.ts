/** Positions and games for the Azool tests. */
import { seededDealer } from "../../../engine/azool/deal.ts";
import { type Game, newGame, playMove, type Step } from "../../../engine/azool/game.ts";
import { legalMoves, type Move } from "../../../engine/azool/moves.ts";
import { type Board, EMPTY_LINE, initialState, type Line, type State } from "../../../engine/azool/state.ts";
import { ROWS } from "../../../engine/azool/tiles.ts";
import { seededRandom } from "../../../engine/random.ts";

export const [RED, BLUE, GREEN, YELLOW, BLACK] = [0, 1, 2, 3, 4];

export function fixtureLines(name: "games" | "edge-cases"): string[] {
  return Deno.readTextFileSync(new URL(`../../fixtures/azool/${name}.jsonl`, import.meta.url)).trim().split(
    "\n",
  );
}

interface Sketch extends Partial<Pick<Board, "floor" | "score">> {
  /** Rows from the top, such as "xx... .x...". */
  readonly wall?: string;
  /** By row: the color and the count. */
  readonly lines?: Record<number, [number, number]>;
}

export function board({ wall = "", lines = {}, floor = [], score = 0 }: Sketch = {}): Board {
  return {
    wall: ROWS.map((row) => ROWS.map((column) => wall.split(" ")[row]?.[column] === "x")),
    lines: ROWS.map((row): Line => lines[row] ? { color: lines[row][0], count: lines[row][1] } : EMPTY_LINE),
    floor,
    score,
  };
}

/** A position in the draft with seat 0 to play and nothing on the table, but for `changes`. */
export function position(boards: Board[], changes: Partial<State> = {}): State {
  return { ...initialState(boards.length, 0), phase: "draft", round: 1, boards, ...changes };
}

/** A whole game with all its steps. By default moves are random, and seldom to the floor. */
export function playOut(
  players: number,
  seed: string,
  choose?: (state: State) => Move,
): { game: Game; steps: Step[] } {
  const dealer = seededDealer(seed), random = seededRandom(seed);
  choose ??= (state) => {
    const all = legalMoves(state), toLines = all.filter(({ to }) => to !== "floor");
    const moves = toLines.length > 0 && random(10) > 0 ? toLines : all;
    return moves[random(moves.length)];
  };
  let game = newGame(players, dealer);
  const steps: Step[] = [{ kind: "deal", state: game.state }];
  while (game.state.phase !== "over") {
    const played = playMove(game, choose(game.state), dealer);
    game = played.game;
    steps.push(...played.steps);
  }
  return { game, steps };
}
