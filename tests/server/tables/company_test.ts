import { assert, assertEquals } from "@std/assert";
import { REACTION_GAP_MS } from "../../../engine/tables/reactions.ts";
import { openApp } from "../../support/app.ts";
import { listen, look, openTable, refusal, sensibleMove } from "../../support/tables.ts";
import { travelTo } from "../support.ts";

Deno.test("a player is present while a page of theirs is in sight, and that makes no move stale", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()];
  const path = await openTable(players);
  const before = await look(players[0], path);
  await using ben = await listen(players[1], path, "hidden");
  await using program = await listen(players[1], path);
  const tabs = [await listen(players[0], path, "visible"), await listen(players[0], path, "visible")];
  assertEquals((await ben.next(({ seats }) => seats[0].present))!.seats[1].present, false);
  await tabs[0].close();
  await players[before.turn].json(`${path}/moves`, { version: before.version, move: sensibleMove(before) });
  assert((await look(players[1], path)).seats[0].present);
  {
    using _ = travelTo(Date.now() + 6 * 60_000);
    assert(!(await look(players[1], path)).seats[0].present, "Presence lapses unless a server renews it");
  }
  await tabs[1].close();
  await ben.next(({ seats }) => !seats[0].present);
  const versions = [(await program.next())!.version, (await program.next())!.version];
  assertEquals(versions, [before.version, before.version + 1]);
});

Deno.test("reactions are fixed, seated players' only, limited, and make no move stale", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()], [ana, ben] = players;
  const path = await openTable(players);
  const before = await look(ana, path);
  await using events = await listen(ben, path, "hidden");
  const answers = [];
  for (
    const [client, reaction] of [
      [ana, "constructor"],
      [app.client(), "nice"],
      [ana, " Nice "],
      [ana, "oops"],
      [ben, "thanks"],
    ] as const
  ) answers.push(await refusal(client.post(`${path}/react`, { reaction })));
  assertEquals(answers, [
    "422 bad_reaction",
    "403 not_seated",
    "200 accepted",
    "429 too_many_reactions",
    "200 accepted",
  ]);
  const { seats } = (await events.next(({ seats }) => seats[1].reaction !== null))!;
  assertEquals(seats.map(({ reaction }) => reaction!.name), ["nice", "thanks"]);

  using _ = travelTo(Date.now() + REACTION_GAP_MS);
  await ana.json(`${path}/react`, { reaction: "oops" });
  await players[before.turn].json(`${path}/moves`, { version: before.version, move: sensibleMove(before) });
});
