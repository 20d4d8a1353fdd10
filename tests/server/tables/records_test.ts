/** Whose record a table's game goes into, and what it says there. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { type Client, openApp } from "../../support/app.ts";
import {
  look,
  openTable,
  playOn,
  refusal,
  sensibleMove,
  type TableAnswer,
  TABLES,
  waitOut,
} from "../../support/tables.ts";
import { download, restore } from "../support.ts";

const inRoundTwo = ({ record, turn }: TableAnswer): boolean => record.rounds.length === 2 && turn === 1;

async function rematch(client: Client, path: string): Promise<string> {
  return `${TABLES}/${(await client.json<{ id: string }>(`${path}/rematch`, {})).id}`;
}

Deno.test("a rematch invites the others, with no clock, and stays off the record of one who never moves", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const first = await openTable(players);
  await playOn(players, first);
  const path = await rematch(ana, first);
  const { seats, standInWait } = await playOn([ana], path, sensibleMove, ({ turn }) => turn === 1);
  assertEquals([seats.map(({ invited }) => invited), standInWait], [[false, true], null]);
  await ana.json(`${path}/stand-in`, {});
  await playOn([ana], path);
  assertEquals([(await download(ana)).map(({ helped }) => helped), (await download(ben)).length], [[
    undefined,
    [1],
  ], 1]);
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

Deno.test("a player who leaves has resigned, keeps their name on their moves, and can export that game", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const path = await openTable(players);
  const moves = moveCount((await playOn(players, path, sensibleMove, inRoundTwo)).record);
  for (const _ of [1, 2]) await ben.json(`${path}/leave`, {});
  const { seats, record } = await playOn([ana], path);
  assertEquals([seats[1].name, seats[1].left, record.names], ["Medium bot", { name: "Ben", moves }, [
    "Ana",
    "Ben",
  ]]);
  assertStringIncludes(await ana.text("/stats"), "against Ben (resigned)");

  const games = await download(ben);
  assertEquals(games.map(({ won, resigned }) => [won, resigned]), [[false, [1]]]);
  const stats = await ben.text("/stats");
  assertStringIncludes(stats, ">Resigned<");
  assertEquals((await ben.fetch(/\/azool\/games\/\w+/.exec(stats)![0])).status, 200);
  const elsewhere = app.client();
  assertEquals((await restore(elsewhere, [...games, { ...games[0], resigned: [0] }])).refused.length, 1);
  assertEquals(await download(elsewhere), games);
});

Deno.test("a table waits while every person left is stood in for, and their record marks the help", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const path = await openTable(players);
  await playOn(players, path, sensibleMove, inRoundTwo);
  await waitOut(app.services.kv, path);
  await ana.json(`${path}/stand-in`, {});
  const { game } = await look(ana, path);
  await ana.json(`${path}/leave`, {});
  await ben.text("/azool");
  assertEquals([(await look(ben, path)).game, await download(ben)], [game, []]);

  await ben.json(`${path}/take-back`, {});
  await playOn([ben, ben], path);
  assertEquals((await download(ben)).map(({ helped, resigned }) => [helped, resigned]), [[[1], [0]]]);
  assertStringIncludes(await ben.text("/stats"), "A bot stood in for you");
});
