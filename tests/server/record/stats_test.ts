import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import { readAzoolGame } from "../../../server/azool/results.ts";
import { HttpError } from "../../../server/http/responses.ts";
import { stateOf } from "../../../server/http/state.ts";
import { openApp } from "../../support/app.ts";
import {
  assertRefused,
  azoolGame,
  exportedGames,
  ladderWin,
  report,
  restore,
  slower,
  withGames,
} from "../support.ts";

const unescaped = (href: string): string => href.replaceAll("&amp;", "&");

function linksOf(page: string, mark: string): string[] {
  return [...page.matchAll(new RegExp(`href="([^"]*)" ${mark}`, "g"))].map(([, href]) => unescaped(href));
}

Deno.test("the stats page sums up each board, charts the wins and links each game to its review", async () => {
  using app = await openApp();
  const me = app.client(), win = ladderWin(4), best = win.moves.length;
  assertStringIncludes(await me.text("/stats"), "No games yet");
  await report(me, { ...slower(win, 1), playedAt: 1000 });
  await report(me, { ...win, playedAt: 2000 });
  const page = await me.text("/stats");
  assertStringIncludes(
    page.replace(/<[^>]*>/g, " ").replace(/ +/g, " "),
    `Level 4 2 2 ${best + 0.5} ${best}`,
  );
  assertStringIncludes(page, "Moves over target, oldest first: 1, 0");
  const [latest] = linksOf(page, "data-game");
  assertEquals(latest, `${win.board}?replay=${win.moves}&review=1`);
  assertEquals((await me.fetch(latest)).status, 200);
});

Deno.test("the history and the chart give each game the player's own date", async () => {
  using app = await openApp();
  const me = app.client();
  me.cookies.set("tz", "Asia/Tokyo");
  await report(me, { ...ladderWin(4), playedAt: "2025-12-30T07:18+09:00" });
  const page = await me.text("/stats");
  assertStringIncludes(page, "Dec 30, 2025");
  assert(!/Dec 29|2025-12-29/.test(page));
});

Deno.test("a day's bar in the chart has the wins of the player's own day", async () => {
  using app = await openApp();
  const me = app.client();
  // Each pair straddles midnight in Kolkata, on one day in UTC.
  const times = ["10", "12", "14", "16", "18", "20", "22", "24", "26", "28"]
    .flatMap((day) => [`2025-12-${day}T23:59+05:30`, `2025-12-${day}T18:30Z`]);
  await restore(me, exportedGames(20).map((game, i) => ({ ...game, playedAt: times[i] })));
  const daysOfBars = async () =>
    [...(await me.text("/stats")).matchAll(/title="Dec (\d+), 2025:/g)].map(([, day]) => Number(day));
  assertEquals(await daysOfBars(), Array.from({ length: 10 }, (_, i) => 10 + 2 * i));
  me.cookies.set("tz", "Asia/Kolkata");
  assertEquals(await daysOfBars(), Array.from({ length: 20 }, (_, i) => 10 + i));
});

Deno.test("only all games won is 100%, and only none is 0%", async () => {
  using app = await openApp();
  const lost = (seed: number) => ({
    ...exportedGames(1)[0],
    board: `/level/4/lost-${seed}`,
    moves: "0".repeat(8),
  });
  const winner = await withGames(app, 636), loser = await withGames(app, 1);
  assertStringIncludes(await winner.text("/stats"), "100% of games");
  await restore(winner, [lost(0)]);
  assertStringIncludes(await winner.text("/stats"), "99% of games");
  await restore(loser, Array.from({ length: 250 }, (_, seed) => lost(seed)));
  assertStringIncludes(await loser.text("/stats"), ">1% of games");
});

Deno.test("the history pages through every game, both ways", async () => {
  using app = await openApp();
  const me = await withGames(app, 45);
  const pages = [await me.text("/stats")];
  for (let next; (next = linksOf(pages.at(-1)!, 'rel="next"')[0]);) pages.push(await me.text(next));
  const boards = pages.flatMap((page) => linksOf(page, "data-game")).map((href) => href.split("?")[0]);
  assertEquals(boards, exportedGames(45).map(({ board }) => board).reverse());
  for (const i of [2, 1]) {
    const newer = await me.text(linksOf(pages[i], 'rel="prev"')[0]);
    assertEquals(linksOf(newer, "data-game"), linksOf(pages[i - 1], "data-game"));
  }
  assertEquals((await me.fetch("/stats?older=yesterday")).status, 400);
});

Deno.test("the stats page reads no more of a longer history", async () => {
  using app = await openApp();
  const clients = [await withGames(app, 1500), await withGames(app, 2000)];
  const { db } = app.services, list = db.list.bind(db);
  const rowsRead: number[] = [];
  db.list = async <T>(...args: Parameters<typeof list>) => {
    const rows = await list<T>(...args);
    rowsRead[0] += rows.length;
    return rows;
  };
  for (const client of clients) {
    rowsRead.unshift(0);
    assertStringIncludes(await client.text("/stats"), "A bar for each day");
  }
  assert(rowsRead[0] < 150);
  assertEquals(rowsRead[0], rowsRead[1]);
});

Deno.test("an Azool game is replayed, recorded once, and opens only for its player", async () => {
  using app = await openApp();
  const me = app.client(), seats = ["easy", "human", "human"];
  const { record, state } = azoolGame("otter", 3, ["Bot", "Me", "<i>Ann"]);
  const { final, winners } = resultOf(state);
  const post = (change: object): Promise<Response> =>
    me.post("/api/azool/results", { record, seats, ...change });
  await assertRefused(post({ record: transcriptUpTo(record, 30) }), 422, "unfinished", /not finished/);
  await assertRefused(post({ record: { ...record, players: 2 } }), 422, "bad_record", /names/);
  await assertRefused(post({ seats: ["human", "easy"] }), 422, "bad_seats", /3 seats/);
  await assertRefused(post({ seats: ["easy", "easy", "easy"] }), 422, "bad_seats", /human/);
  assertEquals(await app.dump(), []);

  const { id, ...rest } =
    await (await post({ playedAt: 5, record: { ...record, result: { final: [0, 999, 0] } } })).json();
  assertEquals(rest, { seat: 1, scores: final, won: winners.includes(1) });
  await post({ record: { ...record, names: ["a", "b", "c"] } });
  const page = await me.text("/stats");
  assertEquals(linksOf(page, "data-game"), [`/azool/games/${id}`]);
  assertStringIncludes(page, `${final![1]} points, against Bot 1, &lt;i>Ann`);

  const stateWith = (cookie: string) =>
    stateOf(app.services, new Request(me.origin, { headers: { cookie } }), new URL(me.origin));
  const mine = await readAzoolGame(stateWith(`player=${me.cookies.get("player")}`), id);
  assertEquals(mine, { record, seats, seat: 1, loaded: undefined, playedAt: 5 });
  assertEquals((await assertRejects(() => readAzoolGame(stateWith(""), id), HttpError)).status, 404);
});
