/** `deno task duel:stock`: fills Duel's stock of fair seeds. It saves as it goes, and goes on from the last seed. */
import { seededCells } from "../engine/duel/board.ts";
import { GAPS } from "../engine/duel/fair-seeds.ts";
import { startPosition } from "../engine/duel/game.ts";
import { Solver } from "../engine/duel/solver/solver.ts";

const SEEDS = 2000;

function save(gaps: number[]): void {
  const rows = `${gaps.join(",")},`.match(/.{1,104},/g)!;
  Deno.writeTextFileSync(
    new URL("../engine/duel/fair-seeds.ts", import.meta.url),
    `/** Written by \`deno task duel:stock\`. The seeds are whole numbers, and each is given by its gap from the last. */
// deno-fmt-ignore
export const GAPS: readonly number[] = [
  ${rows.join("\n  ")}
];
`,
  );
}

// Narrow searches are far quicker, and turn away most unfair boards. The last is exact, and is the proof.
const solvers = [new Solver(2), new Solver(3), new Solver()], gaps = [...GAPS];
let last = gaps.reduce((seed, gap) => seed + gap, 0);
for (let seed = last + 1; gaps.length < SEEDS; seed++) {
  const start = startPosition(seededCells(String(seed)));
  if (!solvers.every((solver) => solver.isFair(start))) continue;
  gaps.push(seed - last);
  last = seed;
  save(gaps);
  if (gaps.length % 100 === 0) console.error(`${gaps.length} of ${SEEDS} seeds`);
}
