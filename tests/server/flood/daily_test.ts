import { assertEquals } from "@std/assert";
import { dateOf } from "../../../engine/flood/path.ts";
import type { DailyStanding, GameReport } from "../../../engine/flood/result.ts";
import { type Client, openApp } from "../../support/app.ts";
import { greedyGame } from "../../support/flood.ts";
import { assertRefused, report, slower, travelTo } from "../support.ts";

const daily = (date: string): GameReport => greedyGame(`/daily/${date}`);

async function deliver(client: Client, time: string, game: GameReport): Promise<DailyStanding> {
  using _ = travelTo(time);
  return (await report(client, game)).daily!;
}

Deno.test("a streak is a run of days that reaches today or yesterday", async () => {
  using app = await openApp();
  const me = app.client();
  // Day 20,000 begins a new row of the calendar.
  const dates = [19_998, 19_999, 20_000, 20_001].map((day) => dateOf(day * 86_400_000));
  for (const [i, date] of dates.entries()) assertEquals((await deliver(me, date, daily(date))).streak, i + 1);
  for (const [time, streak] of [["2024-10-06T23:59Z", 4], ["2024-10-07T00:00Z", 0]] as const) {
    using _ = travelTo(time);
    assertEquals((await me.json<DailyStanding>(`/api/daily/${dates[0]}`)).streak, streak);
  }
  assertEquals((await deliver(me, "2024-10-07", daily("2024-10-07"))).streak, 1);
});

Deno.test("a finish on the day counts when delivered up to two days late", async () => {
  using app = await openApp();
  const cases: [string, Partial<GameReport>, string, number][] = [
    ["in time", { playedAt: "2026-03-01T23:59Z" }, "2026-03-03T23:58Z", 4],
    ["too late", { playedAt: "2026-03-01T23:59Z" }, "2026-03-04T00:00Z", 3],
    ["played the day after", { playedAt: "2026-03-02T00:00Z" }, "2026-03-02T00:01Z", 3],
    ["assisted", { assisted: true }, "2026-03-01T12:00Z", 3],
    ["with undos", { undos: 3 }, "2026-03-01T12:00Z", 4],
    ["by a slow clock", { playedAt: "2026-02-20T00:00Z" }, "2026-03-01T12:00Z", 4],
  ];
  for (const [name, change, arrival, streak] of cases) {
    const me = app.client();
    for (const date of ["2026-03-02", "2026-03-03"]) await deliver(me, date, daily(date));
    await deliver(me, arrival, { ...daily("2026-03-01"), ...change });
    assertEquals((await deliver(me, "2026-03-04", daily("2026-03-04"))).streak, streak, name);
  }
});

Deno.test("only a first game with no help or undo enters the histogram", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-01T12:00Z");
  const game = daily("2026-03-01"), histogram = { [game.moves.length]: 1 };
  const me = app.client();
  assertEquals((await report(me, game)).daily, { streak: 1, histogram, counted: true });
  assertEquals((await report(me, game)).daily, { streak: 1, histogram, counted: true });
  assertEquals((await report(me, slower(game, 1))).daily, { streak: 1, histogram, counted: false });
  for (const change of [{ assisted: true }, { undos: 1 }]) {
    const other = app.client();
    await report(other, { ...game, ...change });
    assertEquals((await report(other, slower(game, 1))).daily, { streak: 1, histogram, counted: false });
  }
  assertEquals(await me.json("/api/daily/2026-03-01"), { streak: 1, histogram, counted: true });
  await assertRefused(me.fetch("/api/daily/2026-03-02"), 404, "future_day", /not out yet/);
});

Deno.test("many finishing at once lose no count", async () => {
  using app = await openApp();
  const game = daily("2026-03-01"), count = game.moves.length;
  await Promise.all(Array.from({ length: 100 }, (_, i) => report(app.client(), slower(game, i % 2))));
  const { histogram } = await app.client().json<DailyStanding>("/api/daily/2026-03-01");
  assertEquals(histogram, { [count]: 50, [count + 1]: 50 });
});
