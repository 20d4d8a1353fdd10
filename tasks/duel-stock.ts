/** `deno task duel:stock`: finds the seeds that Duel deals, and writes them to engine/duel/fair-seeds.ts. */
import { seededCells } from "../engine/duel/board.ts";
import { startPosition } from "../engine/duel/game.ts";
import { Solver } from "../engine/duel/solver/solver.ts";

const SEEDS = 2000;
const FILE = new URL("../engine/duel/fair-seeds.ts", import.meta.url);

// Narrow searches are far quicker, and turn away most unfair boards. The last is exact, and is the proof.
const solvers = [new Solver(2), new Solver(3), new Solver()], gaps: number[] = [];
for (let seed = 1, last = 0; gaps.length < SEEDS; seed++) {
  const start = startPosition(seededCells(String(seed)));
  if (!solvers.every((solver) => solver.isFair(start))) continue;
  gaps.push(seed - last);
  last = seed;
  if (gaps.length % 100 === 0) console.error(`${gaps.length} of ${SEEDS} seeds`);
}

const rows = `${gaps.join(",")},`.match(/.{1,104},/g)!;
Deno.writeTextFileSync(
  FILE,
  `/** Written by \`deno task duel:stock\`. The seeds are whole numbers, and each is given by its gap from the last. */
// deno-fmt-ignore
export const GAPS: readonly number[] = [
  ${rows.join("\n  ")}
];
`,
);
