import { assert, assertEquals, assertMatch, assertRejects, assertThrows } from "@std/assert";
import { subscriberOf } from "../../../server/http/address.ts";
import { downloadBody } from "../../../server/http/download.ts";
import { createLimits } from "../../../server/http/limits.ts";
import { Budget } from "../../../server/http/meters.ts";
import { HttpError } from "../../../server/http/responses.ts";
import { RequestState } from "../../../server/http/state.ts";
import { DEFAULT_RATE_LIMIT } from "../../../server/process/settings.ts";
import { type Client, openApp } from "../../support/app.ts";
import { assertRefused, captureLog, report, smallGame, travelTo } from "../support.ts";
import { longResult } from "./long-game.ts";

const MB = 1024 * 1024;
const DEFAULTS = { RATE_LIMIT: String(DEFAULT_RATE_LIMIT) };
const [GREEDY, OTHER] = ["192.0.2.1", "192.0.2.2"];

Deno.test("writes and costly reads are limited for each address, and pages are not", async () => {
  using app = await openApp({ RATE_LIMIT: "3" });
  const me = app.client();
  for (let i = 0; i < 3; i++) {
    await report(me, smallGame(i));
    assertEquals((await me.fetch("/level/4")).status, 302);
  }
  using _clockSetBack = travelTo(Date.now() - 3_600_000);
  const write = await me.fetch("/api/results", { method: "POST", headers: { "x-forwarded-for": OTHER } });
  for (const res of [write, await me.fetch("/level/4"), await me.fetch("/api/export")]) {
    assertEquals(res.status, 429);
    assertMatch(res.headers.get("retry-after")!, /^([1-5]?\d|60)$/);
  }
  await assertRefused(write, 429, "rate_limited", /3 a minute/);
  assertEquals((await me.fetch("/level/4/otter")).status, 200);
  await report(app.client(OTHER), smallGame(0));
});

Deno.test("the default limit has room for a classroom, ends after a minute, and takes a /64 as one", () => {
  const { writes } = createLimits(DEFAULT_RATE_LIMIT);
  const spend = (address: string, now: number) => writes.spend(subscriberOf(address), now);
  for (let pupil = 0; pupil < 30; pupil++) for (let i = 0; i < 20; i++) spend(`2001:db8::${pupil}`, 0);
  assertEquals(assertThrows(() => spend("2001:db8:0:0:1:2:3:4", 45_000), HttpError).retryAfter, 15);
  spend("2001:db8:0:1::1", 45_000);
  spend("2001:db8::1", 60_000);
});

Deno.test("a peer with no IP address can write", async () => {
  using app = await openApp(DEFAULTS);
  const state = new RequestState(app.services, new Request("http://localhost/"), {
    url: new URL("http://localhost/"),
    remoteAddr: { transport: "unix", path: "" } as never,
  });
  assertEquals(state.address, "local");
  assertEquals((await report(app.client(null as never), smallGame(0))).outcome, "won");
});

Deno.test("a budget allows a burst, makes a debt be waited off, and saves up no more than the burst", () => {
  const budget = new Budget({ perSecond: 10, burstSeconds: 5, problem: "Too much." });
  for (const start of [0, 1_000_000]) {
    budget.charge(GREEDY, 50, start);
    budget.check(GREEDY, start);
    budget.charge(GREEDY, 30, start);
    assertEquals(assertThrows(() => budget.check(GREEDY, start), HttpError).retryAfter, 3);
    budget.check(OTHER, start);
    budget.check(GREEDY, start + 3000);
  }
});

Deno.test("jobs are charged by their time, and an address in debt gets no worker", async () => {
  using app = await openApp(DEFAULTS);
  const { work } = app.services.limits;
  const before = performance.now();
  await report(app.client(GREEDY), smallGame("charged"));
  assert(work.waitMs(GREEDY, before - 60_000) > work.waitMs(OTHER, before - 60_000));
  work.charge(GREEDY, 60_000);
  await assertRefused(
    app.client(GREEDY).post("/api/results", smallGame("late")),
    429,
    "rate_limited",
    /time/,
  );
  assertEquals((await app.client(GREEDY).fetch("/level/4/otter")).status, 200);
  await report(app.client(OTHER), smallGame("late"));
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
    const held = Array.from({ length: 48 }, () => send(GREEDY));
    await assertRefused(send(GREEDY).answer, 429, "too_many_uploads", /24 MB/);
    held.push(...Array.from({ length: 48 }, () => send(OTHER)));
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

Deno.test("large bodies and long games are charged by their size, and ordinary play goes on", async () => {
  using app = await openApp(DEFAULTS);
  const me = app.client(GREEDY), { traffic, replays } = app.services.limits;
  const result = longResult(40);
  const spent = () => traffic.waitMs(GREEDY, performance.now() - 60_000);
  const { id } = await me.json<{ id: string }>("/api/azool/results", result);
  assert(spent() > 0);
  traffic.charge(GREEDY, 100 * MB);
  replays.charge(GREEDY, 100 * MB);
  await assertRefused(me.post("/api/azool/results", result), 429, "rate_limited", /too much data/);
  await assertRefused(me.fetch("/api/export"), 429, "rate_limited", /too much data/);
  assertEquals((await me.fetch(`/azool/games/${id}`)).status, 429);
  assertEquals((await me.fetch("/level/4")).status, 302);
  await report(me, smallGame(0));

  const elsewhere = app.client(OTHER);
  elsewhere.cookies.set("player", me.cookies.get("player")!);
  const before = performance.now();
  assertEquals((await elsewhere.fetch(`/azool/games/${id}`)).status, 200);
  assert(replays.waitMs(OTHER, before - 1000) > 1000 * JSON.stringify(result).length / MB);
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

  const state = { address: GREEDY, limits: app.services.limits } as RequestState;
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
  const statuses = await Promise.all([...Array(130).fill(GREEDY), OTHER].map(statusOf));
  assertEquals(statuses, [...Array(128).fill(200), 429, 429, 200]);
  assertEquals(await statusOf(GREEDY), 200);
});

Deno.test("no address can take all the streams, whatever the rate limit", () => {
  for (const [rateLimit, share] of [[1, 300], [600, 300], [1200, 600], [1e9, 2000], [0, 2000]]) {
    const { streams } = createLimits(rateLimit);
    const releases = Array.from({ length: share }, () => streams.hold(GREEDY));
    releases[0]();
    releases[0]();
    streams.hold(GREEDY);
    assertEquals(assertThrows(() => streams.hold(GREEDY), HttpError).code, "too_many_streams");
    streams.hold(OTHER);
  }
});
