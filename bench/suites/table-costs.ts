/** What online Azool costs in KV: the keys read and written, counted at a real database. */
import { rereadPause } from "../../server/tables/feed.ts";
import { openApp } from "../../tests/support/app.ts";
import { listen, look, openTable, sensibleMove } from "../../tests/support/tables.ts";
import { report } from "../report.ts";

const DAY = 86_400_000;
const IDLE_MS = 20_000;

const cost = { reads: 0, writes: 0 };

function countIn(kv: Deno.Kv): void {
  const get = kv.get.bind(kv),
    getMany = kv.getMany.bind(kv),
    watch = kv.watch.bind(kv),
    atomic = kv.atomic.bind(kv);
  const read = <T>(keys: number, result: T): T => {
    cost.reads += keys;
    return result;
  };
  Object.assign(kv, {
    get: (key: Deno.KvKey) => read(1, get(key)),
    getMany: (keys: Deno.KvKey[]) => read(keys.length, getMany(keys)),
    watch: (keys: Deno.KvKey[]) =>
      watch(keys).pipeThrough(
        new TransformStream({ transform: (entries, out) => out.enqueue(read(1, entries)) }),
      ),
    atomic: () => {
      const operation = atomic(), set = operation.set.bind(operation);
      operation.set = (...row) => {
        cost.writes++;
        return set(...row);
      };
      return operation;
    },
  });
}

async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
  cost.reads = cost.writes = 0;
  await work();
  report(name, `${cost.reads} reads, ${cost.writes} writes`);
}

using app = await openApp();
countIn(app.services.kv);
const players = [app.client(), app.client()];
await Promise.all(players.map((player) => player.text("/azool")));

let moves = 0;
await measure("A game of two, with both pages in sight and no pauses", async () => {
  const path = await openTable(players);
  await using first = await listen(players[0], path, "visible");
  await using second = await listen(players[1], path, "visible");
  for (let table = await look(players[0], path); !table.finished; moves++) {
    const { version, turn } = table;
    table = await players[turn].json(`${path}/moves`, { version, move: sensibleMove(table) });
    await Promise.all([first, second].map((events) => events.next((view) => view.version > version)));
  }
});
report("  Its moves", String(moves));

const path = await openTable(players);
await measure("The mark in the menu, with one table", () => players[0].json("/api/today"));
await using _ = await listen(players[0], path);
await measure(
  `A lively table in sight, for ${IDLE_MS / 1000} s`,
  () => new Promise((done) => setTimeout(done, IDLE_MS)),
);

let rereads = 0;
for (let quiet = 0; quiet < DAY; quiet += rereadPause(quiet)) rereads++;
report("A quiet day, by schedule: a table in sight", `${rereads} reads`);
