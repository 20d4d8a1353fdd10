import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { seededCells } from "../../../engine/duel/board.ts";
import { chooseMove } from "../../../engine/duel/bots.ts";
import { replay } from "../../../engine/duel/game.ts";
import type { DuelFields } from "../../../engine/duel/online.ts";
import type { Today } from "../../../engine/today/today.ts";
import type { TableState } from "../../../server/tables/requests.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { DRAWN, SEED, WON } from "../../support/duel.ts";
import { alterTable, refusal, waitOut } from "../../support/tables.ts";
import { found, joined } from "../groups/support.ts";
import { openAlerts } from "../player/alerts.ts";

type State = TableState & DuelFields;
const TABLES = "/api/duel/tables";

/** Ana and Ben, at a table on `SEED`'s board. */
async function sitDown(app: TestApp) {
  const [ana, ben] = [app.client(), app.client()];
  const { id } = await ana.json<{ id: string }>(TABLES, { seats: ["human", "human"], name: "Ana" });
  const path = `${TABLES}/${id}`;
  await ben.json(`${path}/join`, { name: "Ben" });
  await alterTable(app.services.kv, path, () => ({ game: `${SEED}/` }));
  return { ana, ben, id, path };
}

async function pick(player: Client, path: string, move: unknown) {
  return player.post(`${path}/moves`, { version: (await player.json<State>(path)).version, move });
}

async function playAll(players: Client[], path: string, moves: string) {
  for (const [index, color] of [...moves].entries()) {
    assertEquals(await refusal(pick(players[index % 2], path, Number(color))), "200 accepted");
  }
}

const gamesOf = async (client: Client) =>
  (await client.json<{ games: Record<string, unknown>[] }>("/api/export")).games;

Deno.test("a table's game enters both records, and its rematch swaps the seats", async () => {
  using app = await openApp();
  const { ana, ben, id, path } = await sitDown(app);
  assertEquals((await ana.json<Today>("/api/today")).turns, [{
    game: "duel",
    id,
    path: `/duel/tables/${id}`,
  }]);
  const closed = Number(seededCells(SEED)[7]);
  assertEquals(await refusal(pick(ben, path, 3)), "403 not_your_turn");
  assertEquals(await refusal(pick(ana, path, "Red")), "422 bad_move");
  for (const move of [closed, 6, 1.5]) assertEquals(await refusal(pick(ana, path, move)), "422 illegal_move");

  await playAll([ana, ben], path, WON);
  const { cells, moves, scores, finished } = await ben.json<State>(path);
  assertEquals([cells, moves, scores, finished], [seededCells(SEED), WON, [35, 21], true]);
  const games = [...await gamesOf(ana), ...await gamesOf(ben)];
  assertEquals(games.map(({ kind, seat, won }) => [kind, seat, won]), [["duel", 0, true], [
    "duel",
    1,
    false,
  ]]);

  const rematch = await ana.json<{ id: string }>(`${path}/rematch`, {});
  const next = await ana.json<State>(`${TABLES}/${rematch.id}`);
  assertEquals([next.seat, next.seats.map(({ name }) => name), next.moves], [1, ["Ben", "Ana"], ""]);
});

Deno.test("a draw at a table is a draw for both", async () => {
  using app = await openApp();
  const { ana, ben, path } = await sitDown(app);
  await playAll([ana, ben], path, DRAWN);
  for (const player of [ana, ben]) assertStringIncludes(await player.text("/stats"), ">Draw<");
});

Deno.test("each player's page has their own corner at the bottom", async () => {
  using app = await openApp();
  const { ana, ben, id } = await sitDown(app), cells = seededCells(SEED);
  assertStringIncludes(await ana.text(`/duel/tables/${id}`), `data-cells="${cells}"`);
  assertStringIncludes(await ben.text(`/duel/tables/${id}`), `data-cells="${[...cells].reverse().join("")}"`);
  assertStringIncludes(await ben.text("/duel"), `data-open-table="${id}"`);
});

Deno.test("a stand-in's move and a leaver are in the records, which restore as they were", async () => {
  using app = await openApp();
  const { ana, ben, path } = await sitDown(app);
  await playAll([ana, ben], path, "32");
  await waitOut(app.services.kv, path);
  await ben.json(`${path}/stand-in`, {});
  await pick(ben, path, (await ben.json<State>(path)).legal[0]);
  await ana.json(`${path}/take-back`, {});
  await ben.json(`${path}/leave`, {});

  assertMatch(await ana.text("/stats"), /bot=2.+who left.+Won with help/s);
  assertStringIncludes(await ben.text("/stats"), "Resigned");
  for (const player of [ana, ben]) {
    const copy = app.client();
    await copy.json("/api/restore", await player.json("/api/export"));
    assertEquals(await gamesOf(copy), await gamesOf(player));
  }
});

Deno.test("a bot at a table answers each move to the end", async () => {
  using app = await openApp();
  const me = app.client();
  assertEquals(await refusal(me.post(TABLES, { seats: ["human", "easy"] })), "422 bad_seats");
  assertEquals(await refusal(me.post(TABLES, { seats: ["human", "bot1", "bot1"] })), "422 bad_players");
  const path = `${TABLES}/${(await me.json<{ id: string }>(TABLES, { seats: ["human", "bot1"] })).id}`;
  for (let table; !(table = await me.json<State>(path)).finished;) {
    assert((await pick(me, path, chooseMove(replay(table.cells, table.moves), "bot2"))).ok);
  }
  assertEquals((await gamesOf(me)).map(({ seats }) => seats), [["human", "bot1"]]);
});

Deno.test("one member of a group can be invited, and is alerted to that and to their turn", async () => {
  await using site = await openAlerts();
  const { app, push } = site, ana = app.client(), home = await found(ana, "Ana", null);
  const ben = await joined(app, home, "Ben"), inbox = await push.subscribe(ben);
  await joined(app, home, "Cy");
  const group = home.split("/").at(-1);
  assertEquals(await refusal(ana.post(TABLES, { group, members: [1, 2] })), "422 bad_players");
  const { id } = await ana.json<{ id: string }>(TABLES, { group, members: [1], relaxed: true });
  const path = `${TABLES}/${id}`;
  await site.settled();
  assertEquals(inbox.deliveries[0].alert.path, `/duel/tables/${id}`);
  assertEquals(inbox.take(), ["Ana invites you to play Duel"]);
  assertStringIncludes(await ben.text("/today"), "Ana invites you to play Duel");

  assert((await ben.json<State>(`${path}/accept`, {})).relaxed);
  await pick(ana, path, (await ana.json<State>(path)).legal[0]);
  await site.settled();
  assertEquals(inbox.take(), ["Your turn in Duel"]);
});
