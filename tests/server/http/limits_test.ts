import { assert, assertEquals, assertMatch, assertRejects, assertThrows } from "@std/assert";
import { addressOf } from "../../../server/http/address.ts";
import { Budget } from "../../../server/http/budget.ts";
import { downloadBody } from "../../../server/http/download.ts";
import { HttpError } from "../../../server/http/responses.ts";
import { Room } from "../../../server/http/room.ts";
import { Share } from "../../../server/http/share.ts";
import { DEFAULT_RATE_LIMIT } from "../../../server/process/settings.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import {
  assertRefused,
  captureLog,
  exportedGames,
  report,
  restore,
  smallGame,
  travelTo,
} from "../support.ts";
import { tempFolder } from "../../deploy/support.ts";
import { greedyGame } from "../../support/flood.ts";
import { longResult, paddedExport } from "./long-game.ts";

const MB = 1024 * 1024;
const DEFAULTS = { RATE_LIMIT: String(DEFAULT_RATE_LIMIT) };
const [GREEDY, OTHER] = ["192.0.2.1", "192.0.2.2"];

/** Gives the app a default budget on a clock that only the test moves. */
function stopClock(app: TestApp): { now: number } {
  const clock = { now: 0 };
  app.services.budget = new Budget(DEFAULT_RATE_LIMIT, () => clock.now);
  return clock;
}

/** A worker's time depends on the machine, so this leaves it out of the charges. */
function waiveWork({ services: { pool } }: TestApp): void {
  const { run } = pool;
  pool.run = (job, input, lane, { address }) => run(job, input, lane, { address, charge() {} });
}

Deno.test("writes and deals are limited for each address, and pages still load", async () => {
  using app = await openApp({ RATE_LIMIT: "3" });
  app.services.budget = new Budget(3, () => 0);
  waiveWork(app);
  const me = app.client();
  for (let i = 0; i < 2; i++) await report(me, smallGame(i));
  assertEquals((await me.fetch("/level/4")).status, 302);
  assertEquals((await me.fetch("/level/4")).status, 429);
  const write = await me.fetch("/api/results", { method: "POST", headers: { "x-forwarded-for": OTHER } });
  assertEquals(write.headers.get("retry-after"), "11");
  await assertRefused(write, 429, "rate_limited", /3 a minute/);
  assertEquals((await me.fetch("/level/4/otter")).status, 200);
  await report(app.client(OTHER), smallGame(0));
});

Deno.test("the default has room for a classroom's pages and 600 writes, and takes a /64 as one", async () => {
  using app = await openApp(DEFAULTS);
  const clock = stopClock(app);
  waiveWork(app);
  for (let pupil = 0; pupil < 30; pupil++) {
    const me = app.client(`2001:db8::${pupil}`);
    for (const path of ["/level/4/otter", "/stats"]) assertEquals((await me.fetch(path)).status, 200);
    for (let i = 0; i < 20; i++) await report(me, smallGame(i));
  }
  const late = app.client("2001:db8:0:0:1:2:3:4");
  await assertRefused(late.post("/api/results", smallGame(0)), 429, "rate_limited", /600 a minute/);
  await report(app.client("2001:db8:0:1::1"), smallGame(0));
  clock.now += 100;
  await report(late, smallGame(0));
});

Deno.test("an address is read however it is written, and a peer with none can write", async () => {
  const of = (peer?: string): string => addressOf(new Request("http://localhost/"), peer, 0);
  assertEquals([of("::ffff:192.0.2.1"), of("2001:DB8:0::1"), of()], [GREEDY, of("2001:db8::2"), "local"]);
  using app = await openApp(DEFAULTS);
  assertEquals((await report(app.client(null as never), smallGame(0))).outcome, "won");
});

Deno.test("a debt is waited off, rest saves up one minute, and setting the clock changes nothing", () => {
  let now = 0;
  const budget = new Budget(1200, () => now);
  for (const start of [0, 1_000_000]) {
    now = start;
    budget.charge(GREEDY, 1199);
    budget.check(GREEDY, "write");
    budget.charge(GREEDY, 60);
    assertEquals(assertThrows(() => budget.check(GREEDY, "write"), HttpError).retryAfter, 3);
    budget.check(OTHER, "write");
    now += 3000;
    budget.check(GREEDY, "write");
  }
  const real = new Budget(600);
  real.charge(GREEDY, 1e6);
  using _clock = travelTo(Date.now() + 7 * 86_400_000);
  assertThrows(() => real.check(GREEDY, "read"), HttpError);
});

Deno.test("jobs are charged by their time", async () => {
  using app = await openApp(DEFAULTS);
  stopClock(app);
  const { pool } = app.services, { run } = pool;
  pool.run = (job, input, lane, { address, charge }) =>
    run(job, input, lane, { address, charge: () => charge(30_000) });
  await report(app.client(GREEDY), smallGame("slow"));
  assertEquals((await app.client(GREEDY).post("/api/results", smallGame("late"))).status, 429);
});

Deno.test("reads that keep being refused midway end up refused on the way in", async () => {
  using app = await openApp(DEFAULTS);
  stopClock(app);
  const me = app.client(GREEDY);
  app.services.budget.charge(GREEDY, 898);
  assertEquals((await me.fetch("/api/progress")).status, 200);
  for (let i = 0; i < 3; i++) assertEquals((await me.fetch("/level/4")).status, 429);
  assertEquals((await me.fetch("/api/progress")).status, 429);
});

Deno.test("a join that takes the last of the budget is answered, and a refused one has not joined", async () => {
  using app = await openApp(DEFAULTS);
  stopClock(app);
  const { id } = await app.client().json<{ id: string }>("/api/groups", { title: "Ten", name: "Ann" });
  const join = (name: string, address?: string) =>
    app.client(address).post(`/api/groups/${id}/join`, { name });
  for (let i = 0; i < 9; i++) await join(`Member ${i}`);
  app.services.budget.charge(GREEDY, 599);
  assertEquals((await join("Last", GREEDY)).status, 200);
  const before = await app.dump();
  assertEquals((await join("Late", GREEDY)).status, 429);
  assertEquals(await app.dump(), before);
});

Deno.test("nobody waits for an answer that is in another address's queue", async () => {
  using app = await openApp();
  const searched: string[] = [];
  const { pool } = app.services, { run } = pool;
  const queued = Promise.withResolvers<void>(), gate = Promise.withResolvers<void>();
  pool.run = async (job, input, lane, payer) => {
    searched.push(payer.address);
    if (payer.address === GREEDY) await (queued.resolve(), gate.promise);
    return run(job, input, lane, payer);
  };
  const game = greedyGame("/daily/2026-01-01"), stuck = report(app.client(GREEDY), game);
  await queued.promise;
  await report(app.client(OTHER), game);
  await report(app.client("192.0.2.3"), game);
  gate.resolve();
  await stuck;
  assertEquals(searched, [GREEDY, OTHER], "a finished answer is shared");
});

Deno.test("restores of long games store under 30 MB in 20 s and 200 MB a day", async () => {
  using folder = tempFolder();
  const KV_PATH = `${folder.path}/kv.db`;
  using app = await openApp({ ...DEFAULTS, KV_PATH });
  const clock = stopClock(app), { budget } = app.services, charge = budget.charge.bind(budget);
  waiveWork(app);
  const cost = { points: 0, bytes: 0 };
  budget.charge = (_address, points, bytes = 0) => {
    cost.points += points;
    cost.bytes += bytes;
  };
  assertEquals((await app.client().json<{ added: number }>("/api/restore", paddedExport())).added, 100);
  // Closing the database moves its log into the file.
  app.services.kv.close();
  const stored = Deno.statSync(KV_PATH).size;
  assert(stored > 200_000);
  let restores = 0;
  for (const [until, most] of [[20_000, 30e6], [86_400_000, 200e6]]) {
    for (; clock.now < until; restores++, clock.now += budget.waitMs(GREEDY, "write")) {
      charge(GREEDY, cost.points, cost.bytes);
    }
    assert(restores * stored < most, `${restores} restores of ${stored} bytes in ${until} ms`);
  }
});

Deno.test("a write whose address runs deep into debt while it waits for a worker stores nothing", async () => {
  using app = await openApp(DEFAULTS);
  stopClock(app);
  const { budget, pool } = app.services, { run } = pool;
  pool.run = (job, input, lane, { address }) =>
    run(job, input, lane, { address, charge: () => budget.charge(address, 1000) });
  await assertRefused(app.client().post("/api/restore", paddedExport()), 429, "rate_limited", /share/);
  assertEquals(await app.dump(), []);
});

Deno.test("a real record of 20,000 games fits in two minutes' budget, going by its first 2,000", async () => {
  using app = await openApp(DEFAULTS);
  stopClock(app);
  waiveWork(app);
  const { budget } = app.services, charge = budget.charge.bind(budget);
  budget.charge = (address, points, bytes = 0) => charge(address, points * 10 / 2, bytes * 10);
  assertEquals((await restore(app.client(), exportedGames(2000))).added, 2000);
});

/** Sends `sent` bytes of a body and waits. `finish` cuts it short, and returns the status. */
function halfSend(client: Client, sent: number, announced?: number) {
  let controller: ReadableStreamDefaultController;
  const body = new ReadableStream({ start: (given) => (controller = given).enqueue(new Uint8Array(sent)) });
  const headers: HeadersInit = announced ? { "content-length": String(announced) } : {};
  const answer = client.fetch("/api/restore", { method: "POST", body, headers });
  return {
    answer,
    async finish() {
      controller.close();
      return (await answer).status;
    },
  };
}

Deno.test("half-sent bodies are capped for an address and for the server, announced or not", async () => {
  using _log = captureLog();
  for (const announced of [MB / 2, undefined]) {
    using app = await openApp({ RATE_LIMIT: "0" });
    const send = (address: string) => halfSend(app.client(address), announced ? 1 : MB / 2, announced);
    const held = [];
    for (const address of [GREEDY, OTHER]) {
      for (let i = 0; i < 94; i++) {
        held.push(send(address));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    await assertRefused(send(GREEDY).answer, 429, "too_many_uploads", /50 MB/);
    await assertRefused(send("192.0.2.3").answer, 503, "busy", /busy/);
    await report(app.client(GREEDY), smallGame(0));
    assertEquals(new Set(await Promise.all(held.map(({ finish }) => finish()))), new Set([400]));
    assertEquals(await send(GREEDY).finish(), 400);
  }
});

Deno.test("a form of very many fields is refused before it is parsed", async () => {
  using app = await openApp();
  const fields = Array.from({ length: 1001 }, () => ["name", "Ann"]);
  const multipart = new FormData();
  for (const [name, value] of fields) multipart.append(name, value);
  for (const body of [new URLSearchParams(fields), multipart]) {
    const res = await app.client().fetch("/import", { method: "POST", body });
    assertEquals(res.status, 413);
    assertMatch(await res.text(), /too many fields/);
  }
});

Deno.test("of many views of a long game at once, only a few are drawn", async () => {
  using app = await openApp(DEFAULTS);
  stopClock(app);
  const owner = app.client(OTHER), me = app.client(GREEDY);
  const { id } = await owner.json<{ id: string }>("/api/azool/results", longResult(186));
  me.cookies.set("player", owner.cookies.get("player")!);
  const answers = await Promise.all(Array.from({ length: 20 }, () => me.fetch(`/azool/games/${id}`)));
  assertEquals(answers.map(({ status }) => status).sort(), [...Array(4).fill(200), ...Array(16).fill(429)]);
});

Deno.test("downloads that are not read are capped, and give their place back however they end", async () => {
  using app = await openApp(DEFAULTS);
  const me = app.client(GREEDY);
  const unread = await Promise.all([1, 2, 3, 4].map(() => me.fetch("/api/export")));
  await assertRefused(me.fetch("/api/export"), 429, "too_many_downloads", /4 downloads/);
  await app.client(OTHER).json("/api/export");
  await Promise.all(unread.map((res) => res.body!.cancel()));
  for (let i = 0; i < 5; i++) {
    assertEquals((await me.fetch("/api/export", { method: "HEAD" })).status, 200);
    await me.json("/api/export");
  }

  const state = { share: new Share(app.services, GREEDY) };
  async function* endless() {
    for (;;) yield "text";
  }
  for (let i = 0; i < 5; i++) {
    const stalled = downloadBody(state, endless(), { stallMs: 1, wholeMs: 60_000 });
    await assertRejects(() => stalled.getReader().closed, Error, "not read in time");
    const slow = downloadBody(state, endless(), { stallMs: 60_000, wholeMs: 5 });
    await assertRejects(() => new Response(slow).text(), Error, "not read in time");
  }
});

Deno.test("one address has only so many reads under way", async () => {
  using app = await openApp(DEFAULTS);
  const statusOf = async (address: string) => (await app.client(address).fetch("/api/progress")).status;
  const statuses = await Promise.all([...Array(482).fill(GREEDY), OTHER].map(statusOf));
  assertEquals(statuses, [...Array(480).fill(200), 429, 429, 200]);
  assertEquals(await statusOf(GREEDY), 200);
});

Deno.test("no address can take all the streams, whatever the rate limit", () => {
  for (const [rateLimit, share] of [[1, 432], [600, 432], [1200, 864], [1e9, 2700], [0, 2700]]) {
    const room = new Room(new Budget(rateLimit).scale);
    const releases = Array.from({ length: share }, () => room.hold(GREEDY, "player"));
    releases[0]();
    releases[0]();
    room.hold(GREEDY, "player");
    assertEquals(assertThrows(() => room.hold(GREEDY, "player"), HttpError).code, "too_many_streams");
    room.hold(GREEDY, "request");
    room.hold(OTHER, "player");
  }
});
