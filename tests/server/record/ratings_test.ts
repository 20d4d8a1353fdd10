import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { BOT_RATINGS } from "../../../engine/azool/bots/standing.ts";
import { seededDealer } from "../../../engine/azool/deal.ts";
import { newGame, playMove } from "../../../engine/azool/game.ts";
import { winners } from "../../../engine/azool/scoring.ts";
import { seededCells } from "../../../engine/duel/board.ts";
import { BOT_RATINGS as DUEL_RATINGS } from "../../../engine/duel/bot-ratings.ts";
import * as duelBots from "../../../engine/duel/bots.ts";
import * as duel from "../../../engine/duel/game.ts";
import { fairSeed } from "../../../engine/duel/stock.ts";
import { fitRatings, nearestBot } from "../../../engine/record/rating.ts";
import { countResult, KEPT_RESULTS, readRatingRows } from "../../../store/record/ratings.ts";
import { type Client, openApp } from "../../support/app.ts";
import { openTable, playOn } from "../../support/tables.ts";
import { assertRefused, azoolGame, download, link, restore } from "../support.ts";

const ratings = async (me: Client) => (await me.json("/api/progress")).ratings;
const offered = async (me: Client, path = "/azool") => /data-next-bot="(\w+)"/.exec(await me.text(path))![1];

function play(me: Client, seed: string, bot: string, won: boolean, fields = {}) {
  const { record, state } = azoolGame(seed);
  const seats = [0, 1].map((seat) => winners(state).includes(seat) === won ? "human" : bot);
  return me.json("/api/azool/results", { record, seats, ...fields });
}

Deno.test("fitted ratings predict their matches, and the nearest bot is offered", () => {
  const bots = fitRatings(["a", "b", "c"], [10 / 11, 0.64]);
  assertEquals(bots, { a: 1000, b: 1400, c: 1500 });
  assertEquals(
    [null, 0, 1199, 1201, 1460, 9000].map((rating) => nearestBot(bots, rating === null ? null : { rating })),
    ["a", "a", "a", "b", "c", "c"],
  );
});

Deno.test("a win raises the rating and a loss lowers it, on Stats as in the API", async () => {
  using app = await openApp();
  const me = app.client();
  assertEquals(await ratings(me), { azool: null, duel: null });
  await play(me, "a", "bot5", true);
  await play(me, "a", "bot5", true);
  const { azool: won } = await ratings(me);
  assert(won.rating > 1500 && won.games === 1);
  await play(me, "b", "medium", false);
  const { azool: lost, duel: unrated } = await ratings(me);
  assert(lost.rating < won.rating && lost.deviation < won.deviation);
  assertEquals([lost.games, unrated], [2, null]);
  assertStringIncludes(
    await me.text("/stats"),
    `Rating, oldest first: ${won.rating}, ${lost.rating}`.replace(/(\d)(\d{3})/g, "$1,$2"),
  );
  assertEquals(await offered(me), nearestBot(BOT_RATINGS, lost));
});

Deno.test("an assisted or a loaded game is recorded, and moves neither lineup nor rating, restored or not", async () => {
  using app = await openApp();
  const [me, restored] = [app.client(), app.client()];
  await play(me, "a", "hard", true, { assisted: true, playedAt: 1 });
  await play(me, "a", "hard", true);
  await play(me, "b", "hard", true, { loaded: true, playedAt: 2 });
  const games = await download(me);
  assertEquals(games.map(({ assisted, loaded }) => [assisted, loaded]), [[true, undefined], [false, true]]);
  await restore(restored, games);
  for (const player of [me, restored]) {
    assertEquals([(await ratings(player)).azool, await offered(player)], [null, "bot1"]);
    assert(!(await player.text("/azool")).includes("data-beaten"));
  }
  const { record } = azoolGame("c");
  const sent = me.post("/api/azool/results", { record, seats: ["human", "easy"], assisted: "yes" });
  await assertRefused(sent, 400, "bad_request", /assisted/);
});

Deno.test("a game of three, one between people and one that never said whether it was assisted are not rated", async () => {
  using app = await openApp();
  const [me, other] = [app.client(), app.client()];
  await me.json("/api/azool/results", { record: azoolGame("a", 3).record, seats: ["human", "bot2", "bot2"] });
  await me.json("/api/azool/results", { record: azoolGame("b").record, seats: ["human", "human"] });
  await play(other, "c", "bot4", true);
  const [{ assisted: _, ...released }] = await download(other);
  assertEquals((await restore(me, [released])).added, 1);
  assertEquals([(await ratings(me)).azool, await offered(me)], [null, "bot5"]);
});

Deno.test("a shared win is a draw", async () => {
  using app = await openApp();
  const me = app.client(), { record, state } = azoolGame("game9");
  assertEquals(winners(state), [0, 1]);
  await me.json("/api/azool/results", { record, seats: ["human", "bot4"] });
  const { rating } = (await ratings(me)).azool;
  assert(BOT_RATINGS.bot4 < rating && rating < 1500, `It came to ${rating}`);
});

Deno.test("a game against a bot at a table is rated", async () => {
  using app = await openApp();
  const me = app.client();
  await playOn([me], await openTable([me], ["human", "easy"]));
  assertEquals((await ratings(me)).azool.games, 1);
});

Deno.test("the rating is that of the record, however its games came together", async () => {
  using app = await openApp();
  const [whole, laptop, phone, restored] = Array.from({ length: 4 }, () => app.client());
  for (let i = 0; i < 12; i++) {
    const devices = [whole, ...i % 3 ? [laptop] : [], ...i % 3 < 2 ? [phone] : []];
    for (const me of devices) await play(me, `pair${i}`, `bot${1 + i % 7}`, i % 5 < 3, { playedAt: i >> 1 });
  }
  const expected = await ratings(whole), games = await download(whole);
  assertEquals(expected.azool.games, 12);
  await link(laptop, phone);
  await restore(restored, games.slice(5).reverse());
  await restore(restored, games);
  for (const me of [laptop, phone, restored]) assertEquals(await ratings(me), expected);
});

Deno.test("a long record keeps only its latest results, whichever came first", async () => {
  using app = await openApp();
  const { db } = app.services,
    times = Array.from({ length: 3 * KEPT_RESULTS }, (_, i) => i * 7 % (3 * KEPT_RESULTS));
  await db.transact("test", async (tx) => {
    for (const playedAt of times) {
      await countResult({ tx, player: "p" }, { kind: "azool", playedAt }, "bot1", 1);
    }
  });
  const [{ games, results }] = await readRatingRows(db, "p", ["azool"]);
  assertEquals([games, results.length, results[0][0]], [times.length, KEPT_RESULTS, 2 * KEPT_RESULTS]);
});

for (const person of ["bot2", "bot4"]) {
  Deno.test(`Azool's ${person}, playing 60 games as a person, ends within 150 of its own rating`, async () => {
    using app = await openApp();
    const me = app.client();
    for (let i = 0; i < 60; i++) {
      const rival = await offered(me), dealer = seededDealer(`rated-${i}`);
      let game = newGame(2, dealer);
      while (game.state.phase !== "over") {
        game = playMove(game, chooseMove(game.state, [person, rival][game.state.turn]), dealer).game;
      }
      await me.json("/api/azool/results", { record: game.record, seats: ["human", rival], playedAt: i });
    }
    const { rating, games } = (await ratings(me)).azool;
    assertEquals(games, 60);
    assert(Math.abs(rating - BOT_RATINGS[person]) <= 150, `It ended at ${rating}`);
  });
}

Deno.test("Stats charts the loss of each reviewed game once, if it was unassisted, and an export keeps it", async () => {
  using app = await openApp();
  const [me, restored] = [app.client(), app.client()];
  const review = (seed: string, seat: number, lossPerMove: number) =>
    me.json("/api/azool/reviews", { record: azoolGame(seed).record, seat, lossPerMove });
  const [a, b, helped] = [
    await play(me, "a", "bot3", true, { playedAt: 1 }),
    await play(me, "b", "bot3", true, { playedAt: 2 }),
    await play(me, "c", "bot3", true, { assisted: true }),
  ];
  await restore(restored, (await download(me)).slice(0, 1));
  assertEquals(await review("b", b.seat, 1.5), { recorded: true });
  await review("b", b.seat, 9);
  await review("a", a.seat, 2.5);
  await review("c", helped.seat, 0);
  assertEquals(await review("a", 1 - a.seat, 7), { recorded: false });
  await restore(restored, await download(me));
  for (const player of [me, restored]) {
    assertStringIncludes(await player.text("/stats"), '"Points lost per move, oldest first: 2.5, 1.5"');
  }
  const wild = me.post("/api/azool/reviews", { record: azoolGame("a").record, seat: 0, lossPerMove: -1 });
  await assertRefused(wild, 400, "bad_request", /lossPerMove/);
});

/** A game of Duel as it is reported, with `person` playing the human's seat. */
function duelGame(index: number, person: string, rival: string) {
  const seed = fairSeed(index), seat = index % 2;
  let position = duel.startPosition(seededCells(seed));
  while (!duel.isOver(position)) {
    position = duel.play(position, duelBots.chooseMove(position, position.turn === seat ? person : rival));
  }
  return { seed, moves: position.moves, seats: [rival, rival].with(seat, "human"), playedAt: index };
}

Deno.test("Duel has a rating of its own, without its assisted games, which an export restores", async () => {
  using app = await openApp();
  const [me, restored] = [app.client(), app.client()];
  await me.json("/api/duel/results", { ...duelGame(0, "bot3", "bot1"), assisted: true });
  assertEquals([await ratings(me), await offered(me, "/duel")], [{ azool: null, duel: null }, "bot1"]);
  for (const index of [1, 2, 3]) await me.json("/api/duel/results", duelGame(index, "bot3", "bot2"));
  const rated = await ratings(me);
  assertEquals([rated.azool, rated.duel.games], [null, 3]);
  assertStringIncludes(await me.text("/stats"), `data-rating="${rated.duel.rating}"`);
  await restore(restored, (await download(me)).reverse());
  assertEquals(await ratings(restored), rated);
});

for (const person of ["bot1", "bot2", "bot3"]) {
  Deno.test(`Duel's ${person}, playing 60 games as a person, ends within 150 of its own rating`, async () => {
    using app = await openApp();
    const me = app.client();
    for (let i = 0; i < 60; i++) {
      await me.json("/api/duel/results", duelGame(i, person, await offered(me, "/duel")));
    }
    const { rating, games } = (await ratings(me)).duel;
    assertEquals(games, 60);
    assert(Math.abs(rating - DUEL_RATINGS[person]) <= 150, `It ended at ${rating}`);
  });
}

Deno.test("the record's review of a loaded game takes no seat for the player's own", async () => {
  using app = await openApp();
  const me = app.client();
  for (const loaded of [false, true]) {
    const { id } = await play(me, `game-${loaded}`, "bot3", true, { loaded });
    assertEquals((await me.text(`/azool/games/${id}`)).includes('"you":true'), !loaded);
  }
});
