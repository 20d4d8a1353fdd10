import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { toldApart } from "../../../components/site/occupants.ts";
import { stepText } from "../../../components/azool/words.ts";
import { azoolOnline } from "../../../components/azool/online.tsx";
import { occupantsIn, situation, tableTitle } from "../../../components/tables/words.ts";
import { replay } from "../../../engine/azool/game.ts";
import { IDLE_MS } from "../../../engine/tables/limits.ts";
import { openApp } from "../../support/app.ts";
import { alterTable, look, openTable, playOn, sensibleMove } from "../../support/tables.ts";

Deno.test('a player named "You" is never taken for the reader, and keeps their moves after leaving', async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, you] = players;
  const path = await openTable(players);
  await you.json(`${path}/join`, { name: "You" });
  const { version } = await playOn(players, path, sensibleMove, ({ turn }) => turn === 1);
  const waiting = await look(ana, path);
  assertEquals(tableTitle(waiting), "You (seat 2) to play · Azool");
  assertMatch(situation(azoolOnline, waiting, true)!, /^You \(seat 2\) seems to be away/);
  assertStringIncludes(await ana.text("/azool"), "You (seat 2) to play");

  await you.json(`${path}/moves`, { version, move: sensibleMove(waiting) });
  await you.json(`${path}/leave`, {});
  const left = await look(ana, path);
  assertMatch(situation(azoolOnline, left, false)!, /^You \(seat 2\) has left/);
  assertMatch(stepText(replay(left.record), toldApart(occupantsIn(left))), /^You \(seat 2\) took/);
  await alterTable(app.services.kv, path, () => ({ expiresAt: Date.now() + IDLE_MS - 3.25 * 3_600_000 }));
  assertMatch(await ana.text("/azool"), /You \(seat 2\) took \w+, 3 hours ago/);
});
