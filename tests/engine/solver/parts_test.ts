/** The bit-parallel parts, each against a plain version of the same thing. Proofs rest on them. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { replay } from "../../../engine/flood/game.ts";
import { countBits, Counters } from "../../../engine/flood/solver/bits.ts";
import { Dominance } from "../../../engine/flood/solver/dominance.ts";
import { type Graph, graphOf } from "../../../engine/flood/solver/graph.ts";
import { Lanes } from "../../../engine/flood/solver/lanes.ts";
import { seededRandom } from "../../../engine/random.ts";
import { anyBoard, anyGame, bruteForce } from "./support.ts";

/** A position: the regions reached, and a bit for each color that is gone. */
interface Plain {
  reached: Set<number>;
  gone: number;
}

function start({ bordering, colors, present }: Graph): Plain {
  return { reached: new Set(Array(bordering).keys()), gone: ((1 << colors) - 1) & ~present };
}

function clearable({ size, color, colors }: Graph, { reached, gone }: Plain): number {
  let mask = ((1 << colors) - 1) & ~gone;
  for (let region = 0; region < size; region++) if (!reached.has(region)) mask &= ~(1 << color[region]);
  return mask;
}

function playColors(graph: Graph, position: Plain, mask: number): Plain {
  const reached = new Set(position.reached);
  for (const region of position.reached) {
    if (!(mask >> graph.color[region] & 1)) continue;
    for (const next of graph.neighbors.subarray(graph.first[region], graph.first[region + 1])) {
      reached.add(next);
    }
  }
  return { reached, gone: position.gone | (mask & clearable(graph, position)) };
}

function relax(graph: Graph, position: Plain): [wildMoves: number, delay: number] {
  let wildMoves = 0, delay = 0;
  while (position.reached.size < graph.size) {
    const mask = clearable(graph, position);
    if (!mask) wildMoves++;
    delay += graph.size - position.reached.size;
    position = playColors(graph, position, mask || -1);
  }
  return [wildMoves, delay];
}

function relaxInLanes(graph: Graph, positions: Plain[]): Lanes {
  const stride = graph.words + 1, rows = new Int32Array(positions.length * stride);
  for (const [row, { reached, gone }] of positions.entries()) {
    for (const region of reached) rows[row * stride + (region >> 5)] |= 1 << region;
    rows[row * stride + graph.words] = gone;
  }
  const lanes = new Lanes(graph);
  lanes.load(rows, 0, positions.length);
  lanes.relax();
  return lanes;
}

Deno.test("the bound never exceeds the optimum", async () => {
  await fc.assert(
    fc.property(anyGame(fc.oneof(anyBoard(4), anyBoard(6, 5)), 5), ([board, after]) => {
      const graph = graphOf(board, replay(board, after));
      const bound = relaxInLanes(graph, [start(graph)]).wildMoves[0] + countBits(graph.present);
      assert(bound <= bruteForce(board, after));
    }),
    { seed: 3, numRuns: 300 },
  );
});

Deno.test("each lane plays its own relaxed game, whatever the others hold", async () => {
  await fc.assert(
    fc.property(anyBoard(16), fc.integer({ min: 1, max: 32 }), (board, count) => {
      const graph = graphOf(board), random = seededRandom(board.cells);
      const positions = Array.from({ length: count }, () => {
        let position = start(graph);
        for (let n = random(50); n > 0; n--) {
          position = playColors(graph, position, 1 << random(board.colors));
        }
        return position;
      });
      const { wildMoves, delays } = relaxInLanes(graph, positions);
      assertEquals(positions.map((_, i) => [wildMoves[i], delays[i]]), positions.map((p) => relax(graph, p)));
    }),
    { seed: 4, numRuns: 60 },
  );
});

Deno.test("counters count each bit of the words added", async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer(), { maxLength: 200, size: "max" }), (words) => {
      const counters = new Counters();
      counters.addAll(Int32Array.from([...words, ...Array(7).fill(-1)]), words.length);
      const counts = Array.from({ length: 32 }, (_, bit) => words.filter((word) => word >> bit & 1).length);
      assertEquals([...counters.read()], counts);
    }),
    { seed: 5 },
  );
});

Deno.test("a row is admitted unless an admitted row contains it", () => {
  const random = seededRandom("dominance"), count = 1500;
  // Two words a row, with some bits that all share and some that none has.
  const rows = Int32Array.from({ length: 2 * count }, () => random(1024) << 22 | 5);
  const dominance = new Dominance(2), admitted: number[] = [];
  dominance.reset(count);
  for (let row = 0; row < count; row++) {
    const contained = admitted.some((other) =>
      [0, 1].every((w) => !(rows[2 * row + w] & ~rows[2 * other + w]))
    );
    assertEquals(dominance.admit(rows, row), !contained, `row ${row}`);
    if (!contained) admitted.push(row);
  }
  assert(admitted.length > 160 && admitted.length < count, `${admitted.length} rows admitted`);
});
