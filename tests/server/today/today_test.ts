import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Today } from "../../../engine/today/today.ts";
import { type Client, openApp } from "../../support/app.ts";
import { bestGame, greedyGame } from "../../support/flood.ts";
import { listen, look, openTable, playOn, TABLES, waitOut } from "../../support/tables.ts";
import { until } from "../../support/device.ts";
import { found, joined, pageOf } from "../groups/support.ts";
import { link, report, slower, travelTo } from "../support.ts";

const today = (client: Client): Promise<Today> => client.json("/api/today");
const kinds = async (client: Client): Promise<string[]> => (await today(client)).news.map(({ kind }) => kind);

Deno.test("today has the first wins of the player's own date, on every device, until a deletion", async () => {
  using app = await openApp();
  using _ = travelTo("2026-12-27T22:18Z");
  const me = app.client(), phone = app.client();
  for (const client of [me, phone]) client.cookies.set("tz", "Asia%2FTokyo");
  const { date, daily, puzzle, streak, turns, news } = await today(me);
  assertEquals([date, daily.path, daily.moves, puzzle.moves], [
    "2026-12-28",
    "/daily/2026-12-28",
    null,
    null,
  ]);
  assertEquals([streak, turns, news], [0, [], []]);
  assertEquals((await today(app.client())).date, "2026-12-27");

  const retry = greedyGame(daily.path), first = slower(retry, 3), solved = bestGame(puzzle.path);
  for (const game of [first, retry, solved]) await report(me, game);
  await link(me, phone);
  const won = await today(phone);
  assertEquals([won.daily.moves, won.puzzle.moves], [first.moves.length, solved.moves.length]);
  assertEquals([won.streak, won.streakDays], [1, [date]]);
  assertStringIncludes(await phone.text("/today"), `Won in ${first.moves.length} moves!`);

  await me.submit("/stats/delete", { confirm: "delete" });
  const after = await today(phone);
  assertEquals([after.streak, after.daily.moves, after.puzzle.moves], [0, null, null]);
});

Deno.test("a turn, a stand-in, an ending that was missed and a late rematch all reach the player", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], path = await openTable(players);
  const { id, turn } = await look(players[0], path), [mover, other] = [players[turn], players[1 - turn]];
  assertEquals((await today(mover)).turns, [{ game: "azool", id, path: pageOf(path) }]);
  assertEquals((await today(other)).turns, []);

  await waitOut(app.services.kv, path);
  await other.json(`${path}/stand-in`, {});
  assertEquals((await today(mover)).news, [{ kind: "stand-in", path: pageOf(path) }]);
  await mover.json(`${path}/take-back`, {});
  assertEquals(await kinds(mover), []);

  let last = 0;
  await playOn(players, path, undefined, (table) => (last = table.turn, false));
  const [ender, absent] = [players[last], players[1 - last]];
  await openTable([absent], ["human", "human"]);
  assertEquals([await kinds(ender), await kinds(absent)], [[], ["ended"]]);
  await absent.text(pageOf(path));
  assertEquals(await kinds(absent), []);

  using _ = travelTo(Date.now() + 86_400_000);
  const rematch = await ender.json<{ id: string }>(`${path}/rematch`, {});
  assertEquals((await today(absent)).news, [{ kind: "rematch", path: pageOf(`${TABLES}/${rematch.id}`) }]);
});

Deno.test("an ending is seen when its open page comes into sight", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], path = await openTable(players);
  await playOn(players, path);
  const absent = (await kinds(players[0])).length > 0 ? players[0] : players[1];
  assertEquals(await kinds(absent), ["ended"]);
  await using _ = await listen(absent, path, "visible");
  await until(async () => (await kinds(absent)).length === 0);
});

Deno.test("a group is news until it is seen, and no cookie says who has tables or groups", async () => {
  using app = await openApp();
  const me = app.client(), group = await found(me, "Ada");
  await openTable([me], ["human", "human"]);
  const bo = await joined(app, group, "Bo");
  assertEquals((await today(me)).news, [{ kind: "group", path: pageOf(group) }]);
  assertStringIncludes(await me.text("/today"), `href="${pageOf(group)}"`);
  await me.json(`${group}/seen`, {});
  assertEquals(await kinds(me), []);
  await me.json(`${group}/remove`, { member: 1 });
  assertEquals((await today(bo)).news, [{ kind: "removed", path: "/groups" }]);
  await me.fetch("/daily");
  assert(!["tables", "groups", "today"].some((name) => me.cookies.has(name)));
});
