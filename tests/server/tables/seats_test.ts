import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { IDLE_MS, OPEN_TABLES } from "../../../engine/tables/limits.ts";
import { isOpen } from "../../../engine/tables/turn.ts";
import type { Lobby } from "../../../engine/tables/view.ts";
import { signOutOthers } from "../../../store/player/devices.ts";
import { hash } from "../../../store/hash.ts";
import { findPlayer, type Player } from "../../../store/player/players.ts";
import { readTotals } from "../../../store/record/records.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import {
  alterTable,
  look,
  openTable,
  playOn,
  refusal,
  sensibleMove,
  type TableAnswer,
  TABLES,
  waitOut,
} from "../../support/tables.ts";
import { link } from "../support.ts";

const MINUTE = 60_000;

async function playerOf(app: TestApp, client: Client): Promise<Player> {
  if (!client.cookies.has("player")) await client.text("/api/progress");
  return (await findPlayer(app.services.db, hash(client.cookies.get("player")!)))!;
}

async function openCount(client: Client): Promise<number> {
  return (await client.json<Lobby>(TABLES)).tables.filter(isOpen).length;
}

Deno.test("a table needs two to four known seats, one of them human", async () => {
  using app = await openApp();
  const ana = app.client();
  for (
    const [body, expected] of [
      [{ seats: ["human"] }, "422 bad_players"],
      [{ seats: Array(5).fill("human") }, "422 bad_players"],
      [{ seats: ["easy", "hard"] }, "422 bad_seats"],
      [{ seats: ["human", "genius"] }, "422 bad_seats"],
      [{ seats: ["human", "easy"], name: "x".repeat(25) }, "422 bad_name"],
      [{ seats: "human" }, "400 bad_request"],
      [{ seats: ["human", "human"], relaxed: true, brisk: true }, "400 bad_request"],
    ] as const
  ) assertEquals(await refusal(ana.post(TABLES, body)), expected);
  assertEquals(await app.dump(), []);
});

Deno.test("a held seat cannot be taken, however many ask at once", async () => {
  using app = await openApp();
  const ana = app.client();
  const path = await openTable([ana], ["human", "human", "human"]);
  assertEquals(await refusal(app.client().post(`${path}/join`, { name: "Eve", seat: 0 })), "409 seat_taken");
  assertEquals(await refusal(app.client().post(`${path}/join`, { name: "Eve", seat: 3 })), "422 bad_seat");
  assertEquals(await ana.json(`${path}/join`, { name: "Sam" }), { seat: 0 });
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => refusal(app.client().post(`${path}/join`, { name: "Sam" }))),
  );
  assertEquals(answers.sort(), [...Array(2).fill("200 accepted"), ...Array(8).fill("409 table_full")]);
  assertEquals((await look(ana, path)).record.names, ["Sam", "Sam 2", "Sam 3"]);
});

Deno.test("names that read alike are numbered", async () => {
  using app = await openApp();
  const ana = app.client(), path = await openTable([ana], ["human", "human", "human", "easy"]);
  for (const name of ["ＡＮＡ", "bot 1"]) await app.client().json(`${path}/join`, { name });
  assertEquals((await look(ana, path)).seats.map(({ name }) => name), [
    "Ana",
    "ＡＮＡ 2",
    "bot 1",
    "Bot 1 (2)",
  ]);
});

Deno.test("before the start, the opener can free any seat", async () => {
  using app = await openApp();
  const [ana, ben, cy] = [app.client(), app.client(), app.client()];
  const path = await openTable([ana, ben], ["human", "human", "hard", "human"]);
  const free = (client: Client, seat: number) => refusal(client.post(`${path}/free`, { seat }));
  assertEquals([await free(ben, 2), await free(cy, 2), await free(ana, 4)], [
    "403 not_opener",
    "403 not_seated",
    "422 bad_seat",
  ]);
  for (const seat of [1, 2, 2]) await ana.json(`${path}/free`, { seat });
  assertEquals((await look(ben, path)).seats.map(({ kind }) => kind), ["human", "empty", "empty", "empty"]);
  assertEquals(await openCount(ben), 0);

  // The next person to have come takes the part of an opener who leaves.
  await cy.json(`${path}/join`, { name: "Cy" });
  await ana.json(`${path}/leave`, {});
  await cy.json(`${path}/bots`, { bot: "easy" });
  assertEquals(await free(cy, 0), "200 accepted");
  for (const _ of [0, 2, 3]) await cy.json(`${path}/bots`, { bot: "easy" });
  assertEquals(await free(cy, 0), "409 already_started");
});

Deno.test("a player can fill an empty seat with a bot, and a spectator can change nothing", async () => {
  using app = await openApp();
  const ana = app.client();
  const path = await openTable([ana], ["human", "human"]);
  const before = await app.dump();
  for (const action of ["bots", "stand-in", "take-back", "rematch"]) {
    assertEquals(await refusal(app.client().post(`${path}/${action}`, { bot: "easy" })), "403 not_seated");
  }
  await app.client().json(`${path}/leave`, {});
  assertEquals(await refusal(ana.post(`${path}/bots`, { bot: "easy", seat: 0 })), "409 seat_taken");
  assertEquals(await app.dump(), before);
  const table = await ana.json<TableAnswer>(`${path}/bots`, { bot: "easy" });
  assertEquals([table.status, table.turn, table.seats[1].name], ["playing", 0, "Bot 1"]);
});

Deno.test("a bot stands in after five minutes, one when brisk or three days when relaxed, until the seat is taken back", async () => {
  using app = await openApp();
  for (
    const [pace, limit] of [[{}, 5 * MINUTE], [{ brisk: true }, MINUTE], [
      { relaxed: true },
      3 * 24 * 60 * MINUTE,
    ]] as const
  ) {
    const players = [app.client(), app.client()];
    const path = await openTable(players, undefined, pace);
    const { turn: seat } = await look(players[0], path);
    const [away, other] = [players[seat], players[1 - seat]];
    await waitOut(app.services.kv, path, limit / 2);
    assertEquals(await refusal(other.post(`${path}/stand-in`, { seat })), "409 not_away");
    await waitOut(app.services.kv, path, limit);
    // Neither of these may start the turn's clock again.
    await away.json(`${path}/take-back`, {});
    await away.json(`${path}/join`, { name: "Slow" });
    assertEquals(await refusal(away.post(`${path}/stand-in`, { seat: 1 - seat })), "409 not_away");

    let table = await other.json<TableAnswer>(`${path}/stand-in`, { seat });
    assertEquals([table.seats[seat].standIn, table.record.rounds[0].moves.length], [true, 1]);
    table = await other.json(`${path}/moves`, { version: table.version, move: sensibleMove(table) });
    assertEquals(table.record.rounds[0].moves.length, 3);
    assertEquals(await refusal(app.client().post(`${path}/join`, { name: "Eve", seat })), "409 seat_taken");

    table = await away.json(`${path}/take-back`, {});
    await other.json(`${path}/moves`, { version: table.version, move: sensibleMove(table) });
    table = await look(away, path);
    assert(table.legal.length > 0 && table.standInWait! > 0 && !table.seats[seat].standIn);
  }
});

Deno.test("a game finished by a stand-in counts, and the rematch leaves that seat empty", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()];
  const path = await openTable(players);
  await playOn(players, path, sensibleMove, ({ turn, record }) => turn === 1 && record.rounds.length === 2);
  await waitOut(app.services.kv, path, 5 * MINUTE);
  await players[0].json(`${path}/stand-in`, {});
  await playOn([players[0]], path);
  assertEquals((await readTotals(app.services.db, (await playerOf(app, players[1])).id)).azool.played, 1);
  const { id } = await players[0].json<{ id: string }>(`${path}/rematch`, {});
  assertEquals((await look(players[0], `${TABLES}/${id}`)).seats.map(({ kind }) => kind), ["human", "empty"]);
});

Deno.test("leaving frees a seat before the start, gives it to a bot afterward, and the last closes the table", async () => {
  using app = await openApp();
  const [ana, ben, cy] = [app.client(), app.client(), app.client()];
  const path = await openTable([ana, ben], ["human", "human", "human"]);
  assertEquals((await ben.json<TableAnswer>(`${path}/leave`, {})).seats[1].kind, "empty");
  await cy.json(`${path}/join`, { name: "Cy" });
  await ben.json(`${path}/join`, { name: "Ben" });
  const { seat, seats } = await ana.json<TableAnswer>(`${path}/leave`, {});
  assertEquals([seat, seats.map(({ name }) => name), await openCount(ana)], [null, [
    "Bot 3",
    "Cy",
    "Ben",
  ], 0]);
  await ben.json(`${path}/leave`, {});
  await cy.json(`${path}/leave`, {});
  assertEquals(await refusal(cy.fetch(path)), "404 no_table");
});

Deno.test("a player has at most 20 open tables, and an idle table expires after 30 days", async () => {
  using app = await openApp();
  const [ana, ben] = [app.client(), app.client()];
  const first = await openTable([ana], ["human", "human"]);
  const answers = await Promise.all(
    Array.from({ length: 25 }, () => refusal(ana.post(TABLES, { seats: ["human", "human"] }))),
  );
  assertEquals(answers.filter((answer) => answer === "409 too_many_tables").length, 26 - OPEN_TABLES);
  const other = await openTable([ben], ["human", "human"]);
  const refused = await (await ana.post(`${other}/join`, { name: "Ana" })).json();
  assertStringIncludes(refused.error.message, "20 unfinished tables");

  await alterTable(app.services.kv, first, ({ expiresAt }) => {
    assert(Math.abs(expiresAt - Date.now() - IDLE_MS) < 10 * MINUTE);
    return { expiresAt: Date.now() - 1 };
  });
  assertEquals(await refusal(ana.fetch(first)), "404 no_table");
  assertEquals(await refusal(ben.post(`${first}/join`, { name: "Ben" })), "404 no_table");
  assertEquals(await ana.json(`${other}/join`, { name: "Ana" }), { seat: 1 });
  assertEquals(await openCount(ana), OPEN_TABLES);
});

Deno.test("linking keeps the seats of both devices, and a device that is signed out only watches", async () => {
  using app = await openApp();
  const [phone, laptop, ben] = [app.client(), app.client(), app.client()];
  const paths = [await openTable([phone, ben]), await openTable([laptop, ben])];
  await link(laptop, phone);
  for (const device of [phone, laptop]) {
    for (const path of paths) assertEquals((await look(device, path)).seat, 0);
    assertEquals(await openCount(device), 2);
  }
  await openTable([phone], ["human", "human"]);
  assertEquals(await openCount(laptop), 3);
  await playOn([laptop, ben], paths[0]);
  assertEquals((await readTotals(app.services.db, (await playerOf(app, phone)).id)).azool.played, 1);
  assertEquals(await openCount(laptop), 2);

  await signOutOthers(app.services.db, await playerOf(app, phone));
  assertEquals([(await look(phone, paths[1])).seat, (await look(laptop, paths[1])).seat], [0, null]);
});

Deno.test("two devices linked while at one table play both seats, for one game in the record", async () => {
  using app = await openApp();
  const [phone, laptop] = [app.client(), app.client()];
  const path = await openTable([phone, laptop]);
  await link(laptop, phone);
  await playOn([phone, phone], path);
  assertEquals((await readTotals(app.services.db, (await playerOf(app, phone)).id)).azool.played, 1);
});

Deno.test("deleting everything gives a player's seats to bots, and leaves neither their name nor their list", async () => {
  using app = await openApp();
  const [ana, ben] = [app.client(), app.client()];
  const [shared, solo] = [await openTable([ana, ben]), await openTable([ana], ["human", "easy"])];
  assertEquals((await ana.submit("/stats/delete", { confirm: "delete" })).status, 303);
  assertEquals((await look(ben, shared)).record.names, ["Someone", "Ben"]);
  assertEquals(await refusal(ana.fetch(solo)), "404 no_table");
  assert(!JSON.stringify(await app.dump()).includes("Ana"));
});

Deno.test("the forms open a table and take a seat, and say why when they cannot", async () => {
  using app = await openApp();
  const [ana, ben, cy] = [app.client(), app.client(), app.client()];
  await ana.text("/azool");
  const tap = (): Promise<Response> =>
    ana.submit("/azool/tables", { name: " Ana ", seats: "human", relaxed: "on" });
  const [page, again] = (await Promise.all([tap(), tap()])).map(({ headers }) => headers.get("location")!);
  assertEquals(again, page);
  assertEquals((await look(ana, `/api${page}`)).relaxed, true);
  assertStringIncludes(await ana.text("/azool"), `href="${page}"`);
  assertEquals((await ben.fetch(page.toUpperCase())).headers.get("location"), page);

  const blank = await ben.submit(page, { name: " " });
  assertEquals(blank.status, 422);
  assertStringIncludes(await blank.text(), "Give a name");
  assertEquals((await ben.submit(page, { name: "Ben" })).headers.get("location"), page);
  assertStringIncludes(await ben.text("/azool"), 'value="Ben"');
  const late = await cy.submit(page, { name: "Cy" });
  assertEquals(late.status, 409);
  assertStringIncludes(await late.text(), "Every seat at this table is taken");
  assertEquals((await cy.fetch(`/azool/tables/${"0".repeat(32)}`)).status, 404);
});
