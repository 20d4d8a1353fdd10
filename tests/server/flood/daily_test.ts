import { assertEquals, assertMatch } from "@std/assert";
import { dateIn } from "../../../engine/flood/daily.ts";
import { dateOf } from "../../../engine/flood/path.ts";
import type { DailyStanding, GameReport } from "../../../engine/flood/result.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { greedyGame } from "../../support/flood.ts";
import { assertRefused, download, link, report, restore, slower, travelTo } from "../support.ts";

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
    ["begun at 23:59", { playedAt: "2026-03-02T00:20Z" }, "2026-03-02T09:00Z", 4],
    ["played the day after", { playedAt: "2026-03-02T03:00Z" }, "2026-03-02T03:01Z", 3],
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
  const me = app.client(), { target, stars, daily: standing } = await report(me, game);
  const first = { moves: game.moves.length, target, stars, assisted: false, histogram: "in" } as const;
  assertEquals(standing, { streak: 1, histogram, counted: true, first });
  assertEquals((await report(me, game)).daily, standing);
  assertEquals((await report(me, slower(game, 1))).daily, { ...standing!, counted: false });
  for (const change of [{ assisted: true }, { undos: 1 }]) {
    const other = app.client();
    await report(other, { ...game, ...change });
    const theirs = (await report(other, slower(game, 1))).daily!;
    assertEquals([theirs.histogram, theirs.counted, theirs.first!.histogram], [histogram, false, "out"]);
  }
  assertEquals(await me.json("/api/daily/2026-03-01"), standing);

  const games = await download(me);
  await me.submit("/stats/delete", { confirm: "delete" });
  assertEquals(await me.json("/api/daily/2026-03-01"), { streak: 0, histogram, counted: false });
  await restore(me, games.filter(({ moves }) => moves === game.moves));
  assertEquals(await me.json("/api/daily/2026-03-01"), {
    ...standing,
    counted: false,
    first: { ...first, histogram: "restored" },
  });
});

Deno.test("many finishing at once lose no count", async () => {
  using app = await openApp();
  const game = daily("2026-03-01"), count = game.moves.length;
  await Promise.all(Array.from({ length: 100 }, (_, i) => report(app.client(), slower(game, i % 2))));
  const { histogram } = await app.client().json<DailyStanding>("/api/daily/2026-03-01");
  assertEquals(histogram, { [count]: 50, [count + 1]: 50 });
});

function clientIn(app: TestApp, zone: string): Client {
  const client = app.client();
  client.cookies.set("tz", encodeURIComponent(zone));
  return client;
}

Deno.test("today is the day in the player's zone, and a date opens once it has begun anywhere", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-01T10:00Z");
  const days = {
    "Pacific/Kiritimati": "2026-03-02",
    "America/Los_Angeles": "2026-03-01",
    "Pacific/Pago_Pago": "2026-02-28",
    "+23:00": "2026-03-02",
    "Mars/Olympus": "2026-03-01",
    "": "2026-03-01",
  };
  for (const [zone, date] of Object.entries(days)) {
    assertEquals((await clientIn(app, zone).fetch("/daily")).headers.get("location"), `/daily/${date}`, zone);
  }
  assertEquals((await app.client().fetch("/daily/2026-03-02")).status, 200);
  using _earlier = travelTo("2026-03-01T09:59Z");
  await assertRefused(app.client().fetch("/api/daily/2026-03-02"), 404, "future_day", /not out yet/);
});

Deno.test("a streak follows the local day, through travel and from a record kept in UTC", async () => {
  using app = await openApp();
  const LA = "America/Los_Angeles", SYDNEY = "Australia/Sydney", BERLIN = "Europe/Berlin";
  // Each win is its zone, its time in 2026 with that zone's offset, and the board if it is not that day's.
  const cases: [string, [zone: string, time: string, board?: string][], number][] = [
    ["evenings", [[LA, "03-01T23:00-08:00"], [LA, "03-02T23:00-08:00"]], 2],
    ["begun at 23:59", [[LA, "03-01T12:00-08:00"], [LA, "03-03T00:10-08:00", "03-02"]], 2],
    ["yesterday's, at noon", [[SYDNEY, "03-02T09:00+11:00", "03-01"]], 0],
    ["a day missed", [[SYDNEY, "03-01T09:00+11:00"], [SYDNEY, "03-03T09:00+11:00"]], 1],
    ["a day missed as the clocks change", [[BERLIN, "03-28T12:00+01:00"], [BERLIN, "03-30T12:00+02:00"]], 1],
    ["from UTC, eastward", [["UTC", "03-01T22:00Z"], [SYDNEY, "03-03T09:00+11:00"]], 2],
    ["from UTC, westward", [["UTC", "03-02T02:00Z"], [LA, "03-03T23:00-08:00"]], 2],
    ["a flight east", [[LA, "03-01T09:00-08:00"], [SYDNEY, "03-03T20:00+11:00"]], 2],
    ["a flight east, and a day missed", [[LA, "03-01T09:00-08:00"], [SYDNEY, "03-04T20:00+11:00"]], 1],
    ["a flight west, and a day missed", [[SYDNEY, "03-01T09:00+11:00"], [LA, "03-03T09:00-08:00"]], 1],
    ["delivered on landing", [[LA, "02-28T09:00-08:00"], [SYDNEY, "03-02T02:00+11:00", "03-01"], [
      SYDNEY,
      "03-03T20:00+11:00",
    ]], 3],
    ["on the way", [[LA, "03-01T09:00-08:00"], [SYDNEY, "03-03T12:00+11:00", "03-02"]], 2],
    ["tomorrow's first", [
      [LA, "03-01T09:00-08:00"],
      [LA, "03-02T09:00-08:00", "03-03"],
      [LA, "03-02T10:00-08:00"],
    ], 3],
  ];
  for (const [name, wins, streak] of cases) {
    const me = app.client();
    let standing;
    for (const [zone, time, board = time.slice(0, 5)] of wins) {
      me.cookies.set("tz", zone);
      standing = await deliver(me, `2026-${time}`, daily(`2026-${board}`));
    }
    assertEquals(standing!.streak, streak, name);
  }
});

Deno.test("a streak that was kept in UTC goes on in any zone, however late its next day is played", async () => {
  using app = await openApp();
  for (const zone of ["Pacific/Kiritimati", "Asia/Kathmandu", "America/Los_Angeles", "Pacific/Pago_Pago"]) {
    // In UTC, the next board could be played between these times.
    for (const time of ["2026-03-03T00:00Z", "2026-03-03T23:58Z"]) {
      const me = app.client();
      for (const date of ["2026-03-01", "2026-03-02"]) await deliver(me, date, daily(date));
      for (const { key } of await app.dump()) if (key.includes("zone")) await app.services.kv.delete(key);
      me.cookies.set("tz", zone);
      using _ = travelTo(time);
      const today = dateIn(zone, Date.now());
      assertEquals((await me.json<DailyStanding>(`/api/daily/${today}`)).streak, 2, `${zone} ${time}`);
      const streak = today === "2026-03-02" ? 2 : 3;
      assertEquals((await report(me, daily(today))).daily!.streak, streak, `${zone} ${time}`);
    }
  }
});

Deno.test("a day lost to a journey does not show as a broken streak, and survives a restore", async () => {
  using app = await openApp();
  const me = clientIn(app, "America/Los_Angeles");
  await deliver(me, "2026-03-01T09:00-08:00", daily("2026-03-01"));
  me.cookies.set("tz", "Australia/Sydney");
  using _ = travelTo("2026-03-03T09:00+11:00");
  assertEquals((await me.json<DailyStanding>("/api/daily/2026-03-03")).streak, 1);
  await report(me, daily("2026-03-03"));
  const copy = clientIn(app, "Australia/Sydney");
  await restore(copy, await download(me));
  assertEquals((await copy.json<DailyStanding>("/api/daily/2026-03-03")).streak, 2);
});

Deno.test("pairing and restoring forgive no day", async () => {
  using app = await openApp();
  const ways: Record<string, (old: Client, fresh: Client) => Promise<unknown>> = {
    "the new device invites": (old, fresh) => link(fresh, old),
    "the old device invites": (old, fresh) => link(old, fresh),
    "a restore": async (old, fresh) => restore(fresh, await download(old)),
  };
  for (const [name, move] of Object.entries(ways)) {
    // The second win arrives after midnight, and so does not show where its day was spent.
    for (const time of ["2026-03-01T12:00+13:00", "2026-03-02T01:00+13:00"]) {
      const [old, fresh] = [0, 1].map(() => clientIn(app, "Pacific/Auckland"));
      assertEquals((await deliver(old, time, daily("2026-03-01"))).streak, 1);
      using _ = travelTo("2026-03-03T12:00+13:00");
      await move(old, fresh);
      assertEquals((await fresh.json<DailyStanding>("/api/daily/2026-03-03")).streak, 0, name);
      assertEquals((await report(fresh, daily("2026-03-03"))).daily!.streak, 1, name);
    }
  }
});

Deno.test("a day is green exactly when the calendar's legend says so", async () => {
  using app = await openApp();
  const cases: [startedAt: string, arrival: string, shown: string][] = [
    ["2026-03-02T02:58Z", "2026-03-03T23:58Z", "streak"],
    ["2026-03-02T03:01Z", "2026-03-02T03:02Z", "won"],
    ["2026-03-01T12:00Z", "2026-03-04T00:01Z", "won"],
  ];
  for (const [startedAt, arrival, shown] of cases) {
    using _ = travelTo(arrival);
    const me = app.client();
    await report(me, { ...daily("2026-03-01"), startedAt });
    const page = await me.text("/calendar?month=2026-03");
    assertMatch(
      page,
      new RegExp(`data-date="2026-03-01" data-played="${shown}".*than 3 hours after.*has 2 more days`),
    );
  }
});

Deno.test("the calendar shows each day's first win and the streak, and opens the days that have come", async () => {
  using app = await openApp();
  const me = clientIn(app, "Asia/Tokyo"), third = daily("2026-03-03");
  for (const date of ["2026-02-28", "2026-03-01"]) await deliver(me, date, daily(date));
  using _ = travelTo("2026-03-03T20:00Z");
  for (const game of [slower(third, 2), third]) await report(me, game);
  const page = await me.text("/calendar");
  const days = [...page.matchAll(/data-date="2026-03-(\d\d)"(?: data-played="(\w+)")?/g)].map((day) =>
    day.slice(1)
  );
  assertEquals(days, [["01", "streak"], ["02", undefined], ["03", "won"], ["04", undefined]]);
  assertMatch(
    page,
    new RegExp(`Streak: 0 days.*longest 2.*Tuesday, March 3, ${third.moves.length + 2} moves`),
  );
  assertMatch(await me.text("/calendar?month=2026-02"), /data-date="2026-02-28" data-played="streak"/);
  assertEquals((await me.fetch("/calendar?month=2026-13")).status, 400);
});
