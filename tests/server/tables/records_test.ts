/** Whose record a table's game goes into, and what it says there. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { occupants } from "../../../components/azool/occupants.ts";
import { stepsByMover } from "../../../components/azool/review/costs.ts";
import { outcomeText } from "../../../components/azool/words.ts";
import { loadGame, turnsOf } from "../../../engine/azool/game.ts";
import { parseReviewLink, reviewLink } from "../../../engine/azool/review/link.ts";
import { moveCount, parseTranscript } from "../../../engine/azool/transcript.ts";
import type { Lobby } from "../../../engine/tables/view.ts";
import { readBotTallies } from "../../../store/azool/bot-tallies.ts";
import { hash } from "../../../store/hash.ts";
import { playOut } from "../../engine/azool/support.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { assertHolds } from "../../support/holds.ts";
import {
  look,
  openTable,
  playOn,
  refusal,
  rematch,
  sensibleMove,
  type TableAnswer,
  TABLES,
  throwAway,
  waitOut,
} from "../../support/tables.ts";
import { download, restore } from "../support.ts";

const inRoundTwo = ({ record, turn }: TableAnswer): boolean => record.rounds.length === 2 && turn === 1;

const lineup = (app: TestApp, client: Client) =>
  readBotTallies(app.services.db, hash(client.cookies.get("player")!));
const listed = async (client: Client) =>
  (await client.json<Lobby>(TABLES)).tables.map(({ id }) => `${TABLES}/${id}`);

Deno.test("a rematch whose invitee never comes has no clock, is a game against a bot, and is not theirs", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const first = await openTable(players);
  await playOn(players, first);
  const path = await rematch(ana, first);
  const { seats, standInWait } = await playOn([ana], path, sensibleMove, ({ turn }) => turn === 1);
  assertEquals([seats.map(({ invited }) => invited), standInWait], [[false, true], null]);
  await ana.json(`${path}/stand-in`, {});
  const { record } = await playOn([ana], path);
  assertEquals([record.names, record.absences], [["Ana", "Bot 3"], undefined]);
  assertHolds((await download(ana))[1], { seats: ["human", "medium"] });
  assertStringIncludes(await ana.text("/stats"), "against Bot 3");
  assertEquals((await lineup(app, ana)).bot3?.played, 1);
  assertEquals([(await download(ben)).length, (await look(ben, path)).seat], [1, null]);
  assert(!(await listed(ben)).includes(path));
});

Deno.test("resigning before an invitee has come is a loss to a bot, and no win of theirs", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const first = await openTable(players);
  await playOn(players, first);
  const path = await rematch(ana, first);
  await playOn([ana], path, sensibleMove, ({ turn }) => turn === 1);
  await ana.json(`${path}/stand-in`, {});
  await playOn([ana], path, sensibleMove, ({ record }) => record.rounds.length === 2);
  await ana.json(`${path}/leave`, {});
  assertHolds((await download(ana))[1], { seats: ["human", "medium"], won: false, resigned: [0] });
  assertEquals((await download(ben)).length, 1);
});

Deno.test("an invited player's clock starts when they come, and a rematch that closes is no longer offered", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const first = await openTable(players);
  await playOn(players, first);
  const abandoned = await rematch(ana, first);
  await ana.json(`${abandoned}/leave`, {});
  assertEquals([await refusal(ben.fetch(abandoned)), (await look(ben, first)).rematch], [
    "404 no_table",
    null,
  ]);
  assertEquals((await download(ana)).length, 1);

  const path = await rematch(ana, first);
  await playOn([ana], path, sensibleMove, ({ turn }) => turn === 1);
  await waitOut(app.services.kv, path);
  assertEquals(await rematch(ben, first), path);
  const { seats, standInWait } = await look(ana, path);
  assert(!seats[1].invited && standInWait! > 4 * 60_000);
});

for (const ending of ["play on", "leave"]) {
  Deno.test(`when the only opponent resigns you have won, once, if you then ${ending}`, async () => {
    using app = await openApp();
    const players = [app.client(), app.client()], [ana, ben] = players;
    const path = await openTable(players);
    const moves = moveCount((await playOn(players, path, sensibleMove, inRoundTwo)).record);
    for (const _ of [1, 2]) await ben.json(`${path}/leave`, {});
    const absences = [{ seat: 1, left: moves }];
    assertHolds(await look(ana, path), {
      status: "playing",
      winner: 0,
      seats: [{}, { name: "Bot 3", left: { name: "Ben", moves } }],
      record: { names: ["Ana", "Ben"], absences },
    });
    const won = await download(ana);
    assertHolds(won, [{ won: true, resigned: [1], record: { absences } }]);
    if (ending === "leave") await ana.json(`${path}/leave`, {});
    else await playOn([ana], path, throwAway);
    assertEquals([await download(ana), await lineup(app, ana)], [won, {}]);
    assertMatch(await ana.text("/stats"), /against Ben \(left\).*>Won</s);

    const lost = await download(ben), stats = await ben.text("/stats");
    assertHolds(lost, [{ won: false, resigned: [1] }]);
    assertStringIncludes(stats, ">Resigned<");
    assertEquals((await ben.fetch(/\/azool\/games\/\w+/.exec(stats)![0])).status, 200);
    for (const games of [won, lost]) {
      const elsewhere = app.client();
      await restore(elsewhere, games);
      assertEquals(await download(elsewhere), games);
    }
  });
}

Deno.test("the win of a bot that played on in a resigner's seat is the bot's", async () => {
  using app = await openApp();
  const players = [app.client(), app.client(), app.client()], [ana, ben] = players;
  const path = await openTable(players);
  const early = await playOn(players, path, throwAway, ({ record }) => moveCount(record) === 3);
  await ben.json(`${path}/leave`, {});
  const { record, winner } = await playOn(players.with(1, undefined!), path, throwAway);
  assertEquals([record.result!.winners, winner], [[1], null]);
  assertHolds(await download(ben), [{ won: false }]);
  assertHolds(await download(ana), [{ won: false, record: { absences: [{ seat: 1, left: 3 }] } }]);

  // From Stats, by a link and from a saved file, it is the same game with the same movers.
  const page = await ana.text(/\/azool\/games\/\w+/.exec(await ana.text("/stats"))![0]);
  assertStringIncludes(page, "Ben left");
  const linked = parseReviewLink(new URL(reviewLink({ transcript: record }), "http://a").hash).transcript;
  for (const transcript of [linked, parseTranscript(JSON.parse(JSON.stringify(record)))]) {
    const seats = occupants(["human", "human", "human"], transcript.names, 0, transcript.absences);
    assertEquals(outcomeText(loadGame(transcript).state, seats), "Bot 3 wins");
    const graded = [...stepsByMover(turnsOf(transcript), seats[1], 1)];
    assertEquals(graded.map(([name]) => name), ["Ben", "Bot 3"]);
    assertEquals(graded[0][1], [
      early.record.rounds[0].moves.findIndex(({ seat }) => seat === 1),
    ]);
  }
});

Deno.test("an opponent who deletes their record has left, and is no bot of the lineup", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const path = await openTable(players);
  await playOn(players, path, sensibleMove, inRoundTwo);
  await ben.submit("/stats/delete", { confirm: "delete" });
  assertStringIncludes(await ana.text(path.slice("/api".length)), "Someone has left, so you have won!");
  await playOn([ana], path);
  assertHolds(await download(ana), [{ won: true, seats: ["human", "human"] }]);
  assertStringIncludes(await ana.text("/stats"), "against Someone (left)");
  assertEquals(await lineup(app, ana), {});
  assert(!JSON.stringify(await app.dump()).includes("Ben"));
});

Deno.test("a stand-in's moves are its own, in lists, the record and the lineup", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const path = await openTable(players, ["human", "human", "easy"]);
  const move = moveCount((await playOn(players, path, sensibleMove, inRoundTwo)).record);
  await waitOut(app.services.kv, path);
  await ana.json(`${path}/stand-in`, {});
  const { absences } = await ben.json<TableAnswer>(`${path}/take-back`, {});
  assertEquals(absences[0].standIn![0], move);
  await playOn(players, path);
  assertHolds(await download(ben), [{ helped: [1], record: { absences } }]);
  assertStringIncludes(await ben.text("/stats"), "A bot stood in for you");
  assertStringIncludes(await ana.text("/stats"), "against Ben (with a stand-in), Bot 1");
  assertEquals([(await lineup(app, ana)).bot1?.played, await lineup(app, ben)], [1, {}]);
  for (const [reader, name] of [[ana, "Ben’s stand-in"], [ben, "Your stand-in"]] as const) {
    const log = /class="az-log".*?<\/ol>/s.exec(await reader.text(path.slice("/api".length)))![0];
    assertEquals(log.split(`${name} took`).length - 1, absences[0].standIn!.length);
  }
});

Deno.test("a table waits while every person left is stood in for", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const path = await openTable(players);
  await playOn(players, path, sensibleMove, inRoundTwo);
  await waitOut(app.services.kv, path);
  const { game } = await ana.json<TableAnswer>(`${path}/stand-in`, {});
  assertMatch(await ben.text("/azool"), /Your stand-in took/);
  await ana.json(`${path}/leave`, {});
  assertEquals((await look(ben, path)).game, game);
  assertHolds(await download(ben), [{ won: true, helped: [1], resigned: [0] }]);
  assertStringIncludes(await ben.text("/stats"), "Won with help");
  await ben.json(`${path}/take-back`, {});
  assertEquals((await playOn([ben, ben], path)).status, "finished");
});

Deno.test("a game that a release recorded gives nobody a move or a win that may be a bot's", async () => {
  using app = await openApp();
  const ana = app.client(), { record } = playOut(2, "heron").game, moves = moveCount(record);
  const game = {
    kind: "azool",
    record: { ...record, names: ["Ana", "Ben"] },
    seats: ["human", "human"],
    seat: 0,
  };
  await restore(ana, [{ ...game, resigned: [1], playedAt: 1 }]);
  assertHolds(await download(ana), [{ resigned: [1] }]);
  const page = await ana.text(/\/azool\/games\/\w+/.exec(await ana.text("/stats"))![0]);
  assertStringIncludes(page, `"left":${moves},"unsure":${moves}`);
});

Deno.test("absences that do not fit their game are refused", async () => {
  using app = await openApp();
  const { record } = playOut(2, "heron").game, seats = ["human", "easy"];
  for (
    const [absences, expected] of [
      [[{ seat: 2, left: 0 }], "422 bad_record"],
      [[{ seat: 0, left: 9999 }], "422 bad_record"],
      [[{ seat: 0, standIn: [-1] }], "422 bad_record"],
      [[{ seat: 0 }, { seat: 0 }], "422 bad_record"],
      ["none", "422 bad_record"],
      [[{ seat: 1, left: 0 }], "422 bad_seats"],
    ] as const
  ) {
    const sent = app.client().post("/api/azool/results", { record: { ...record, absences }, seats });
    assertEquals(await refusal(sent), expected);
  }
});
