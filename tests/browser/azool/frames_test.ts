import { assertEquals } from "@std/assert";
import { spot } from "../../../components/azool/board/spots.ts";
import { replay } from "../../../engine/azool/game.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import type { FloorPiece, State } from "../../../engine/azool/state.ts";
import { countOf, ROWS, wallColor } from "../../../engine/azool/tiles.ts";
import { framesOf } from "../../../components/azool/board/frames.ts";
import { startSpeaking } from "../../../server/site/language.ts";
import { gameUntil } from "../../e2e/azool/support.ts";

startSpeaking();

/** What is drawn on each spot. */
function pieces(state: State): Map<string, FloorPiece> {
  const found = new Map<string, FloorPiece>(state.marker === null ? [[spot.marker, "marker"]] : []);
  state.factories.forEach((tiles, factory) =>
    tiles.forEach((tile, i) => found.set(spot.factory(factory, i), tile))
  );
  state.center.forEach((tile, i) =>
    found.set(spot.pile(tile, countOf(state.center.slice(0, i), tile)), tile)
  );
  state.boards.forEach(({ lines, wall, floor }, seat) => {
    floor.forEach((piece, space) => found.set(spot.floor(seat, space), piece));
    lines.forEach(({ color, count }, row) => {
      for (const i of ROWS.slice(0, count)) found.set(spot.line(seat, row, i), color!);
      for (const i of ROWS) if (wall[row][i]) found.set(spot.wall(seat, row, i), wallColor(row, i));
    });
  });
  return found;
}

Deno.test("every tile that appears flies there from where it was, and scoring adds up", () => {
  for (const players of [2, 3, 4]) {
    for (const seed of ["a", "b", "c"]) {
      const steps = replay(gameUntil(players, undefined, seed).record);
      steps.slice(1).forEach((step, i) => {
        let shown = steps[i].state;
        for (const { state, flights = [] } of framesOf(shown, step, { own: false, motion: true })) {
          const before = pieces(shown), after = pieces(state);
          for (const { from, piece } of flights) if (from !== spot.bag) assertEquals(before.get(from), piece);
          assertEquals(
            new Map(flights.filter(({ lands }) => lands).map(({ to, piece }) => [to, piece])),
            new Map([...after].filter(([name]) => !before.has(name))),
          );
          shown = state;
        }
        assertEquals(shown.lid, step.state.lid);
        assertEquals(
          shown.boards.map(({ score }) => score),
          resultOf(step.state).final ?? step.state.boards.map(({ score }) => score),
        );
      });
    }
  }
});
