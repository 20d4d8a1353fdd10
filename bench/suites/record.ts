/** What a long history costs: the stats page at 1,000 and 10,000 games, and moving 10,000 games about. */
import type { MergeProgress } from "../../store/record/transfer.ts";
import { download, exportedGames, link, progress, restore } from "../../tests/server/support.ts";
import { Client } from "../../tests/support/app.ts";
import { startServer } from "../../tests/support/server.ts";
import { percentile, report } from "../report.ts";

const VIEWS = 300;

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function reportTime(name: string, work: () => Promise<unknown>): Promise<void> {
  report(name, `${(await milliseconds(work) / 1000).toFixed(1)} s`);
}

function expectGames(found: number, expected: number): void {
  if (found !== expected) throw new Error(`The record has ${found} games, not ${expected}.`);
}

await using server = await startServer();
const short = new Client(server.url), long = new Client(server.url);
const games = exportedGames(10_000);
// Every tenth game, so that both histories span the same days and draw the same chart.
await restore(short, games.filter((_, i) => i % 10 === 0));
await reportTime("Restore 10,000 games", () => restore(long, games));

const times: [number[], number[]] = [[], []];
for (let i = 0; i < VIEWS; i++) {
  for (const [side, client] of [short, long].entries()) {
    times[side].push(await milliseconds(() => client.text("/stats")));
  }
}
report("/stats with 1,000 games, median", `${percentile(times[0], 0.5).toFixed(1)} ms`);
report(
  "/stats with 10,000 games, median",
  `${percentile(times[1], 0.5).toFixed(1)} ms`,
  "no more than with 1,000",
);

await reportTime("Download 10,000 games", async () => expectGames((await download(long)).length, 10_000));
await reportTime("Merge 10,000 games", async () => {
  await link(short, long);
  while (!(await long.json<MergeProgress>("/api/merge", {})).done);
});
expectGames((await progress(short)).played, 10_000);
await reportTime("Delete 10,000 games", () => short.submit("/stats/delete", { confirm: "delete" }));
expectGames((await progress(long)).played, 0);
