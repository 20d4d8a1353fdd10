import { assertEquals, assertStringIncludes } from "@std/assert";
import type { BoardRecord } from "../../../engine/flood/result.ts";
import { type Client, openApp } from "../../support/app.ts";
import { bestGame, greedyGame } from "../../support/flood.ts";
import { found, view } from "../groups/support.ts";
import {
  assertRefused,
  download,
  ladderWin,
  link,
  progress,
  report,
  restore,
  slower,
  travelTo,
} from "../support.ts";

const DATE = "2026-03-04", DAILY = greedyGame(`/daily/${DATE}`), N = DAILY.moves.length;

const recordOf = (client: Client, board: string): Promise<BoardRecord> =>
  client.json(`/api/attempts${board}`);

/** The count that the attempt, the standing, the calendar and a daily group each give for the day. */
async function countsShown(client: Client, group: string): Promise<unknown[]> {
  const { attempt, daily } = await recordOf(client, DAILY.board);
  const calendar = /March 4, (\d+) moves/.exec(await client.text("/calendar"));
  const entry = (await view(client, group)).members.find(({ you }) => you)!.moves;
  return [attempt.win?.moves, daily!.first?.moves, calendar && Number(calendar[1]), entry].map((n) =>
    n ?? null
  );
}

Deno.test("an attempt has the first game, the first win and the best, and reading it stores nothing", async () => {
  using app = await openApp();
  const me = app.client(), win = ladderWin(4), first = slower(win, 1), count = win.moves.length;
  assertEquals(await recordOf(me, win.board), {
    attempt: { first: null, win: null, best: null, helped: false },
    record: null,
  });
  assertEquals(await app.dump(), []);
  for (const game of [greedyGame(win.board, 8), first]) await report(me, game);
  const { attempt, record } = await report(me, win), shared = { target: count, assisted: false };
  assertEquals(attempt, {
    first: { ...shared, moves: 8, stars: 0, won: false },
    win: { ...shared, moves: count + 1, stars: 2, replay: first.moves, retried: true },
    best: { ...shared, moves: count, stars: 3 },
    helped: false,
  });
  assertEquals(await recordOf(me, win.board.toUpperCase()), { attempt, record });
  await assertRefused(me.fetch("/api/attempts/daily/2999-01-01"), 404, "future_day", /not out yet/);
  await assertRefused(me.post("/api/help", { board: "/level/3/a" }), 422, "bad_level", /4 to 24/);
});

Deno.test("the win that arrived first stands everywhere, whatever a later one claims and however it comes", async () => {
  using app = await openApp();
  using _ = travelTo(`${DATE}T12:00Z`);
  const ways: Record<string, (me: Client, other: Client) => Promise<unknown>> = {
    "paired in": link,
    "paired to": (me, other) => link(other, me),
    "sent": (me) => report(me, { ...DAILY, playedAt: 1 }),
    "restored": async (me, other) =>
      restore(me, (await download(other)).map((game) => ({ ...game, arrivedAt: 1, counted: true }))),
  };
  for (const [name, bring] of Object.entries(ways)) {
    const me = app.client(), other = app.client(), group = await found(me, "Me", null);
    await report(me, slower(DAILY, 6));
    await report(other, { ...DAILY, playedAt: 1 });
    await bring(me, other);
    assertEquals(await countsShown(me, group), Array(4).fill(N + 6), name);
    assertEquals((await recordOf(me, DAILY.board)).attempt.best!.moves, N, name);
  }
});

Deno.test("after a retry by the forms, the text to share has the first win", async () => {
  using app = await openApp();
  const me = app.client();
  await report(me, { ...slower(DAILY, 3), assisted: true });
  const page = await (await me.submit(DAILY.board, { moves: DAILY.moves })).text();
  assertStringIncludes(page, `daily ${DATE}\n${N + 3} moves, assisted`);
});

Deno.test("a file cannot take the mark of help off an entry", async () => {
  using app = await openApp();
  const me = app.client();
  await report(me, { ...DAILY, assisted: true });
  await restore(me, (await download(me)).map((game) => ({ ...game, assisted: false, playedAt: 1 })));
  assertEquals((await recordOf(me, DAILY.board)).attempt.win!.assisted, true);
});

Deno.test("help that a restored game had still counts against the next game on its board", async () => {
  using app = await openApp();
  const me = app.client(), copy = app.client(), [helped, clean] = [ladderWin(4), ladderWin(5)];
  await me.json("/api/help", { board: helped.board });
  for (const game of [helped, clean]) await report(me, game);
  await restore(copy, await download(me));
  const marks = [helped, clean].map(async ({ board }) => (await recordOf(copy, board)).attempt.helped);
  assertEquals(await Promise.all(marks), [true, false]);
  const { assisted, stars } = await report(copy, slower(helped, 1));
  assertEquals([assisted, stars], [true, 0]);
});

Deno.test("a game that the forms finished from a link's position leaves its board helped", async () => {
  using app = await openApp();
  const me = app.client(), win = ladderWin(4);
  await me.submit(win.board, { moves: win.moves, helped: "1" });
  const retry = await me.submit(win.board, { moves: slower(win, 1).moves });
  assertStringIncludes(await retry.text(), 'data-stars="0"');
});

Deno.test("the same moves from another browser leave the mark of help, however often the record is paired", async () => {
  using app = await openApp();
  const me = app.client(), other = app.client();
  await report(me, { ...DAILY, assisted: true, undos: 1 });
  await report(other, DAILY);
  for (const host of [other, app.client()]) {
    await link(host, me);
    const { assisted, retried } = (await recordOf(me, DAILY.board)).attempt.win!;
    assertEquals([assisted, retried], [true, true]);
  }
});

Deno.test("paired devices have one game in the day's histogram, whichever of them makes the link", async () => {
  for (const pair of [link, (early: Client, late: Client) => link(late, early)]) {
    for (const later of [DAILY, slower(DAILY, 2)]) {
      using app = await openApp();
      const early = app.client(), late = app.client();
      await report(early, DAILY);
      await report(late, later);
      await pair(early, late);
      await link(app.client(), late);
      const { histogram, first } = (await recordOf(late, DAILY.board)).daily!;
      assertEquals([histogram, first!.histogram], [{ [N]: 1 }, "in"]);
    }
  }
});

Deno.test("after help, a win is assisted on any device and by the forms, but earlier stars stand", async () => {
  using app = await openApp();
  using _ = travelTo(`${DATE}T12:00Z`);
  const phone = app.client(), laptop = app.client(), win = ladderWin(4);
  // The phone's record holds nothing but the help.
  for (const board of [DAILY.board, DAILY.board]) await phone.json("/api/help", { board });
  await link(laptop, phone);
  await laptop.submit(DAILY.board, { moves: DAILY.moves });
  const { attempt, daily } = await recordOf(phone, DAILY.board);
  assertEquals([attempt.helped, attempt.win!.assisted, daily!.streak, daily!.histogram], [true, true, 0, {}]);

  const earned = await report(laptop, { ...win, playedAt: 1000 });
  assertEquals(await report(laptop, { ...win, playedAt: 1000 }), earned, "The same report, sent again");
  await laptop.json("/api/help", { board: win.board });
  const same = await report(phone, win), other = await report(phone, { ...slower(win, 1), playedAt: 1 });
  assertEquals([earned, same, other].map(({ known, stars, assisted }) => [known, stars, assisted]), [
    [false, 3, false],
    [true, 3, false],
    [false, 0, true],
  ]);
});

Deno.test("best and average count unassisted wins", async () => {
  using app = await openApp();
  const me = app.client(), game = bestGame("/play/8x6-5-bl/otter"), count = game.moves.length + 3;
  assertEquals((await report(me, { ...game, assisted: true })).record, null);
  const own = slower(bestGame("/play/8x6-5-bl/otter"), 3);
  assertEquals((await report(me, own)).record, { wins: 1, average: count, best: count });
  await report(me, { ...ladderWin(4), assisted: true });
  assertEquals((await progress(me)).levels[0], { level: 4, won: true, best: null, stars: 0 });
  const page = await me.text("/stats");
  assertStringIncludes(page.replace(/<[^>]*>/g, " ").replace(/ +/g, " "), `2 2 ${count} ${count}`);
  assertStringIncludes(page, 'oldest first: 3"');
});

Deno.test("three devices that play, ask for help and pair in any order agree with a model", async () => {
  using app = await openApp();
  using _ = travelTo(`${DATE}T12:00Z`);
  for (let seed = 1; seed <= 12; seed++) {
    let state = seed;
    const draw = (below: number): number => (state = state * 48271 % 2147483647) % below;
    const devices = [app.client(), app.client(), app.client()], players = [0, 1, 2];
    const group = await found(app.client(), "Host", null);
    for (const [i, device] of devices.entries()) await device.json(`${group}/join`, { name: `P${i}` });
    /** In the order of arrival. */
    const games: { device: number; moves: number; assisted: boolean }[] = [], helped: number[] = [];
    for (let step = 0; step < 10; step++) {
      const device = draw(3), other = draw(3), action = draw(6), client = devices[device];
      const isMine = (owner: number): boolean => players[owner] === players[device];
      if (action === 0) {
        await client.json("/api/help", { board: DAILY.board });
        helped.push(device);
      } else if (action <= 2 && !isMine(other)) {
        await link(client, devices[other]);
        const guest = players[other];
        players.forEach((player, i) => players[i] = player === guest ? players[device] : player);
      } else {
        const extra = step + 10 * draw(3);
        await report(client, { ...slower(DAILY, extra), playedAt: draw(1000) });
        games.push({ device, moves: N + extra, assisted: helped.some(isMine) });
      }
      const mine = games.filter((game) => isMine(game.device)), where = `seed ${seed}, step ${step}`;
      assertEquals(await countsShown(client, group), Array(4).fill(mine[0]?.moves ?? null), where);
      const { attempt, record } = await recordOf(client, DAILY.board);
      const best = Math.min(...mine.filter((game) => !game.assisted).map((game) => game.moves));
      assertEquals([attempt.helped, attempt.best?.moves ?? Infinity, record?.best ?? Infinity], [
        helped.some(isMine),
        best,
        best,
      ], where);
    }
  }
});
