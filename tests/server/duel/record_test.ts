import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { type Client, openApp } from "../../support/app.ts";
import { DRAWN, SEED, WON } from "../../support/duel.ts";
import { refusal } from "../../support/tables.ts";

const RESULTS = "/api/duel/results";
const GAME = { seed: SEED, moves: WON, seats: ["human", "bot2"] };

const exported = async (client: Client) => (await client.json<{ games: object[] }>("/api/export")).games;

Deno.test("a game is replayed, recorded once, and shown in the stats with its review", async () => {
  using app = await openApp();
  const me = app.client();
  const { id, ...result } = await me.json<{ id: string }>(RESULTS, { ...GAME, scores: [56, 0] });
  assertEquals(result, { seat: 0, scores: [35, 21], won: true });
  assertEquals((await me.json<{ id: string }>(RESULTS, GAME)).id, id);
  await me.json(RESULTS, { ...GAME, seats: ["bot3", "human"] });
  await me.json(RESULTS, { ...GAME, moves: DRAWN });

  const page = await me.text("/stats");
  assertEquals([...page.matchAll(/>(Won|Lost|Draw)<\/b>/g)].map(([, word]) => word).sort(), [
    "Draw",
    "Lost",
    "Won",
  ]);
  assertMatch(page, /21–35 against Bot 3/);
  const review = /href="(\/duel\/review\/[^"]+)"/.exec(page)![1].replaceAll("&amp;", "&");
  assertStringIncludes(await me.text(review), "Studying the game");
});

Deno.test("a bad result is refused with its cause, and records nothing", async () => {
  using app = await openApp();
  const me = app.client();
  const refusals = [
    [{ seed: "no way" }, "bad_seed"],
    [{ moves: WON.slice(0, -1) }, "unfinished"],
    [{ moves: `${WON}1` }, "moves_after_end"],
    [{ moves: "33" }, "illegal_move"],
    [{ seats: ["human", "hard"] }, "bad_seats"],
    [{ seats: ["bot1", "bot2"] }, "bad_seats"],
    [{ seats: ["human"] }, "bad_players"],
    [{ seat: 1 }, "bad_seats"],
    [{ moves: "3", seats: ["human", "human"], absences: [{ seat: 1, left: 1 }] }, "unfinished"],
  ] as const;
  for (const [change, code] of refusals) {
    assertEquals(await refusal(me.post(RESULTS, { ...GAME, ...change })), `422 ${code}`);
  }
  assertEquals(await exported(me), []);
});

Deno.test("an export restores the same games, help and names included", async () => {
  using app = await openApp();
  const [me, other] = [app.client(), app.client()];
  await me.json(RESULTS, { ...GAME, assisted: true, playedAt: 1 });
  await me.json(RESULTS, { ...GAME, seats: ["human", "human"], seat: 1, names: ["<i>Ann", ""], playedAt: 2 });
  assertEquals(await other.json("/api/restore", await me.json("/api/export")), {
    added: 2,
    known: 0,
    refused: [],
  });
  assertEquals(await exported(other), await exported(me));
  const page = await other.text("/stats");
  assertStringIncludes(page, "Won with help");
  assertStringIncludes(page, "&lt;i>Ann");
});
