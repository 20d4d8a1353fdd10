import { assertEquals } from "@std/assert";
import { AsyncLocalStorage } from "node:async_hooks";
import { addDays } from "../../../engine/flood/daily.ts";
import type { Today } from "../../../engine/today/today.ts";
import { openApp } from "../../support/app.ts";
import { greedyGame } from "../../support/flood.ts";
import { openTable } from "../../support/tables.ts";
import { found } from "../groups/support.ts";
import { exportedGames, link, restore } from "../support.ts";
import { EXAMPLES, send } from "./examples.ts";

/** As on Deno Deploy, where KV may be across an ocean. */
const DELAY_MS = 50;

const MOST = { GET: 4, POST: 7 };
/** Routes that make several commits, each of which is safe to repeat. */
const EXCEPTIONS: Record<string, number> = {
  "POST /api/restore": 10,
  "POST /api/merge": 26,
  "POST /stats/merge": 12,
  "POST /link/[secret]": 22,
  "POST /sign-in": 22,
  "POST /api/sign-in": 22,
  "POST /api/passkeys/sign-in": 24,
  "POST /stats/delete": 15,
};

/** The longest chain of calls so far in which each began after the one before it had ended. */
const chain = new AsyncLocalStorage<{ length: number }>();

async function roundTrip<T>(call: () => Promise<T>): Promise<T> {
  const request = chain.getStore();
  if (!request) return call();
  const length = request.length + 1;
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  const answer = await call();
  request.length = Math.max(request.length, length);
  return answer;
}

function makeDistant(kv: Deno.Kv): void {
  const [get, getMany, list, atomic] = [
    kv.get.bind(kv),
    kv.getMany.bind(kv),
    kv.list.bind(kv),
    kv.atomic.bind(kv),
  ];
  Object.assign(kv, {
    get: (key: Deno.KvKey) => roundTrip(() => get(key)),
    getMany: (keys: Deno.KvKey[]) => roundTrip(() => getMany(keys)),
    async *list(selector: Deno.KvListSelector, options: Deno.KvListOptions) {
      const rows = list(selector, options);
      for (let read = 0;; read++) {
        const isNewBatch = read % options.batchSize! === 0 && read !== options.limit;
        const { done, value } = await (isNewBatch ? roundTrip(() => rows.next()) : rows.next());
        if (done) return;
        yield value;
      }
    },
    atomic() {
      const operation = atomic(), commit = operation.commit.bind(operation);
      return Object.assign(operation, { commit: () => roundTrip(commit) });
    },
  });
}

Deno.test("with KV far away, every route waits for only a few round trips in a row", async () => {
  using app = await openApp();
  makeDistant(app.services.kv);
  const prepared = [];
  for (const { name, prepare } of EXAMPLES) {
    const me = app.client();
    await me.fetch("/help");
    prepared.push({ name, me, call: await prepare(me, app) });
  }
  const faults = await Promise.all(prepared.map(async ({ name, me, call }) => {
    const request = { length: 0 };
    const status = await chain.run(request, async () => {
      const res = await send(me, name, call);
      await (res.headers.get("content-type") === "text/event-stream" ? res.body!.cancel() : res.bytes());
      return res.status;
    });
    if (status >= 400) return `${name} answered ${status}: give it an entry in examples.ts`;
    const most = EXCEPTIONS[name] ?? MOST[name.startsWith("GET") ? "GET" : "POST"];
    return request.length > most ? `${name} makes ${request.length} round trips, not at most ${most}` : [];
  }));
  assertEquals(faults.flat(), []);
});

Deno.test("a commit of games takes the same few round trips whatever rows they change", async () => {
  using app = await openApp();
  makeDistant(app.services.kv);
  const me = app.client();
  // Each game has a day and a page of the streak, or a tally, to itself.
  const games = exportedGames(20).map((game, i) => {
    const date = addDays("1971-01-01", i * 1001);
    const board = i % 2 ? `/daily/${date}` : `/play/${4 + i / 2}x4-4-tl/otter`;
    return { ...game, ...greedyGame(board), playedAt: date, streak: true, skipped: 1 };
  });
  const trips = async (games: unknown[]): Promise<number[]> => {
    const request = { length: 0 };
    const { added, known } = await chain.run(request, () => restore(me, games));
    return [added, known, request.length];
  };
  await me.fetch("/help");
  // The device, the account, the totals, the games' rows and the commit.
  assertEquals(await trips(games.map((game) => ({ ...game, assisted: true }))), [20, 0, 5]);
  // The stored games as well, which now gain their stars and streak days.
  assertEquals(await trips(games), [0, 20, 6]);
});

Deno.test("the news takes two round trips, on a paired device too, and one for a player with no company", async () => {
  using app = await openApp();
  const [alone, single, host, guest] = Array.from({ length: 4 }, () => app.client());
  await alone.fetch("/help");
  for (const me of [single, host, guest]) {
    await openTable([me], ["human", "human"]);
    await found(me, "Ada");
  }
  await link(host, guest);
  // A server's first sight of a paired device takes longer.
  for (const me of [host, guest]) await me.fetch("/api/progress");
  makeDistant(app.services.kv);
  const heard = await Promise.all([alone, single, host, guest].map(async (me) => {
    const request = { length: 0 };
    const { tables, groups } = await chain.run(request, () => me.json<Today>("/api/today"));
    return [tables.length, groups.length, request.length];
  }));
  assertEquals(heard, [[0, 0, 1], [1, 1, 2], [2, 2, 2], [2, 2, 2]]);
});
