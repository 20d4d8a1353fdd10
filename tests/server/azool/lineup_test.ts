import { assertEquals, assertStringIncludes } from "@std/assert";
import { winners } from "../../../engine/azool/scoring.ts";
import type { Totals } from "../../../store/record/games.ts";
import { type Client, openApp } from "../../support/app.ts";
import { azoolGame } from "../support.ts";

/** Reports a game that the player won or lost against `bot`. */
async function play(me: Client, seed: string, bot: string, won: boolean): Promise<void> {
  const { record, state } = azoolGame(seed);
  const seats = [0, 1].map((seat) => winners(state).includes(seat) === won ? "human" : bot);
  await me.json("/api/azool/results", { record, seats });
}

async function lineupOf(me: Client): Promise<{ next?: string; played: string[] }> {
  const page = await me.text("/azool");
  const rungs = [...page.matchAll(/data-bot="(\w+)".*?<\/li>/g)];
  return {
    next: /data-next-bot="(\w+)"/.exec(page)?.[1],
    played: rungs.flatMap(([html, bot]) =>
      /won \d+ of \d+/.exec(html)?.map((text) => `${bot} ${text}`) ?? []
    ),
  };
}

Deno.test("the lineup counts games under either name of a bot, and moves on with wins", async () => {
  using app = await openApp();
  const me = app.client();
  assertEquals(await lineupOf(me), { next: "bot1", played: [] });
  assertEquals(await app.dump(), []);
  await play(me, "a", "medium", true);
  await play(me, "a", "medium", true);
  await play(me, "b", "bot3", false);
  await play(me, "c", "bot7", false);
  assertEquals(await lineupOf(me), { next: "bot3", played: ["bot3 won 1 of 2", "bot7 won 0 of 1"] });
  assertStringIncludes(await me.text("/stats"), "against Bot 7");
  await play(me, "d", "hard", true);
  assertEquals((await lineupOf(me)).next, "bot5");
});

Deno.test("games stored before the lineup count, once", async () => {
  using app = await openApp();
  const me = app.client();
  await play(me, "a", "easy", true);
  await play(me, "b", "hard", false);
  const { key, value } = (await app.dump()).find(({ key }) => key.at(-1) === "totals")!;
  const { bots: _, ...older } = value as Totals;
  await app.services.kv.set(key, older);

  await play(me, "c", "bot1", false);
  assertEquals((await lineupOf(me)).played, ["bot1 won 1 of 2", "bot10 won 0 of 1"]);
  await play(me, "d", "bot2", true);
  assertEquals((await app.services.kv.get<Totals>(key)).value!.bots, {
    bot1: { played: 2, wins: 1 },
    bot2: { played: 1, wins: 1 },
    bot10: { played: 1, wins: 0 },
  });
});

Deno.test("a bot of the lineup has a link, and plays at a table", async () => {
  using app = await openApp();
  const me = app.client();
  assertStringIncludes(await me.text("/azool/play/human-bot4-bot4/otter"), "Bot 4 (2)");
  const { id } = await me.json<{ id: string }>("/api/azool/tables", { seats: ["bot5", "bot5", "human"] });
  const table = await me.json<{ turn: number; seats: { name: string }[] }>(`/api/azool/tables/${id}`);
  assertEquals([table.turn, table.seats[0].name, table.seats[1].name], [2, "Bot 5", "Bot 5 (2)"]);
});
