import { assert, assertEquals, assertMatch } from "@std/assert";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import { boardOf, parseBoardPath } from "../../../engine/flood/path.ts";
import { solve } from "../../../engine/flood/solver/solve.ts";
import { openApp } from "../../support/app.ts";
import { bestGame, greedyGame } from "../../support/flood.ts";
import { assertRefused, download, ladderWin, progress, report, slower } from "../support.ts";

Deno.test("a win is recorded once, however it is spelled, and leads to the next open level", async () => {
  using app = await openApp();
  const me = app.client();
  const skipped = await report(me, ladderWin(5));
  assertEquals([skipped.next, skipped.level], ["/level/6", 4]);
  const win = ladderWin(4), count = win.moves.length;
  const receipt = await report(me, { ...win, playedAt: 1000 });
  const rated = { moves: count, target: count, stars: 3, assisted: false };
  assertEquals(receipt, {
    outcome: "won",
    moves: count,
    level: 6,
    finished: false,
    next: "/level/6",
    target: count,
    stars: 3,
    assisted: false,
    known: false,
    attempt: {
      first: { ...rated, won: true },
      win: { ...rated, replay: win.moves, retried: false },
      best: rated,
      helped: false,
    },
    record: { wins: 1, average: count, best: count },
  });
  assertEquals(await report(me, { ...win, board: `${win.board.toUpperCase()}/` }), {
    ...receipt,
    known: true,
  });
  const { level, played, stars, levels } = await progress(me);
  assertEquals([level, played, stars], [6, 2, 6]);
  assertEquals(levels[0], { level: 4, won: true, best: count, stars: 3 });
  assertMatch((await me.fetch("/")).headers.get("location")!, /^\/level\/6\/\w+$/);
  assertEquals((await progress(app.client())).played, 0);
});

Deno.test("the last move of par wins, and par used up loses", async () => {
  using app = await openApp();
  const me = app.client(), win = ladderWin(4);
  const lost = await report(me, greedyGame(win.board, 8));
  assertEquals([lost.outcome, lost.next, lost.stars, lost.record], ["lost", "/level/4", 0, null]);
  const won = await report(me, slower(win, 8 - win.moves.length));
  assertEquals([won.outcome, won.moves, won.level], ["won", 8, 5]);
});

Deno.test("the way on wraps from the top, and leads to the finale once every level is won", async () => {
  using app = await openApp();
  assertEquals((await report(app.client(), ladderWin(24))).next, "/level/4");
  const me = app.client();
  for (const level of LEVELS) {
    const { next, finished } = await report(me, ladderWin(level));
    assertEquals([next, finished], level < 24 ? [`/level/${level + 1}`, false] : ["/finale", true]);
  }
  const { level, finished, stars } = await progress(me);
  assertEquals([level, finished, stars], [24, true, 63]);
});

Deno.test("stars never drop, and an assisted win climbs without any", async () => {
  using app = await openApp();
  const me = app.client(), win = ladderWin(4);
  const starsOfLevel = async (): Promise<number> => (await progress(me)).levels[0].stars;
  const assisted = await report(me, { ...win, assisted: true });
  assertEquals([assisted.level, assisted.stars], [5, 0]);
  assertEquals((await report(me, win)).stars, 0, "The first report of a game stands");
  assertEquals([(await report(me, slower(win, 1))).stars, await starsOfLevel()], [2, 2]);
  assertEquals([(await report(me, slower(win, 2))).stars, await starsOfLevel()], [1, 2]);
});

Deno.test("free play keeps an average and a best for each set of settings", async () => {
  using app = await openApp();
  const me = app.client();
  const game = bestGame("/play/8x6-5-bl/otter"), best = game.moves.length;
  await report(me, greedyGame("/play/8x6-5-tl/otter"));
  await report(me, game);
  const { record, next, level } = await report(me, slower(game, 3));
  assertEquals([record, next, level], [{ wins: 2, average: best + 1.5, best }, "/play", 4]);
});

Deno.test("the longest game on the largest board is recorded", async () => {
  using app = await openApp();
  const { outcome, moves } = await report(app.client(), {
    board: "/play/40x40-10-c/x",
    moves: "0".repeat(2000),
  });
  assertEquals([outcome, moves], ["lost", 2000]);
});

Deno.test("a bad result is refused with its cause, and nothing is stored", async () => {
  using app = await openApp();
  const me = app.client(), win = ladderWin(4);
  const cases: [object, number, string, RegExp][] = [
    [{ board: "/level/25/otter" }, 422, "bad_level", /4 to 24/],
    [{ board: "/level/4/ot_ter" }, 422, "bad_seed", /ot_ter/],
    [{ board: "/daily/2999-01-01" }, 404, "future_day", /2999-01-01/],
    [{ board: 4 }, 400, "bad_request", /"board" must be string, not 4/],
    [{ moves: undefined }, 400, "bad_request", /"moves" is missing/],
    [{ moves: "6" }, 422, "illegal_move", /Move 1/],
    [{ moves: win.moves.slice(0, -1) }, 422, "unfinished", /not finished/],
    [{ moves: `${win.moves}0` }, 422, "moves_after_end", /was won/],
    [{ moves: "0".repeat(2001) }, 422, "too_many_moves", /2000/],
    [{ undos: -1 }, 400, "bad_request", /"undos" must be >=0/],
    [{ undos: 0.5 }, 400, "bad_request", /"undos" is not a valid safe integer/],
    [{ playedAt: "12/01/2026" }, 400, "bad_request", /"playedAt" must be a time/],
    [{ playedAt: "2026-02-30" }, 400, "bad_request", /"playedAt" must be a time/],
    [{ padding: "x".repeat(65_536) }, 413, "too_large", /64 KB/],
  ];
  for (const [change, ...refusal] of cases) {
    await assertRefused(me.post("/api/results", { ...win, ...change }), ...refusal);
  }
  const send = (body: string): Promise<Response> => me.fetch("/api/results", { method: "POST", body });
  await assertRefused(send('{"board":'), 400, "bad_json", /not JSON/);
  await assertRefused(send("[".repeat(20_000) + "]".repeat(20_000)), 400, "bad_json", /nested/);
  assertEquals(await app.dump(), []);
});

Deno.test("a game's time is read in any ISO form, and is never in the future", async () => {
  using app = await openApp();
  const times = [
    Date.UTC(2026, 0, 2, 3),
    "2026-01-02T04:00:00+01:00",
    "2026-01-02 03:00",
    "2026-01-02T03:00:00",
  ];
  const stored = async (playedAt: number | string): Promise<string> => {
    const me = app.client();
    await report(me, { ...ladderWin(4), playedAt });
    return (await download(me))[0].playedAt as string;
  };
  for (const time of times) assertEquals(await stored(time), "2026-01-02T03:00:00.000Z");
  assert(Date.parse(await stored(1e18)) <= Date.now());
});

Deno.test("/ prefers the unfinished ladder board, and trusts nothing else in that cookie", async () => {
  using app = await openApp();
  const opened = async (current: string): Promise<string> =>
    (await app.client().fetch("/", { headers: { cookie: `current=${current}` } })).headers.get("location")!;
  assertEquals(await opened("%2Flevel%2F9%2Fotter"), "/level/9/otter");
  for (const bad of ["//example.com", "/play/4x4-4-tl/otter", "/level/99/otter", "%", "/level/9/a%0D%0Ab"]) {
    assertMatch(await opened(bad), /^\/level\/4\/\w+$/);
  }
});

Deno.test("/level/N deals a board with two moves to spare, and the API describes it", async () => {
  using app = await openApp();
  const me = app.client();
  for (const level of [4, 24]) {
    const res = await me.fetch(`/level/${level}`);
    assertEquals([res.status, res.headers.get("cache-control")], [302, "private, no-store"]);
    const path = res.headers.get("location")!, board = boardOf(parseBoardPath(path));
    assertEquals(await me.json(`/api/boards${path}`), board);
    assert(solve(board, { effort: "quick" }).moves.length <= 2 * level - 2);
  }
  await assertRefused(me.fetch("/api/boards/level/3/otter"), 404, "bad_level", /4 to 24/);
  await assertRefused(me.fetch("/api/boards/daily/2999-01-01"), 404, "future_day", /not out yet/);
  assertEquals(await app.dump(), []);
});
