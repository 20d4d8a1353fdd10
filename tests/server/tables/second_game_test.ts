/** Tables know no game's rules: a second game needs only its `Rules` and a place in the list. */
import { assertEquals } from "@std/assert";
import { InputError } from "../../../engine/errors.ts";
import { GAMES } from "../../../engine/tables/games.ts";
import type { Rules } from "../../../engine/tables/rules.ts";
import type { Lobby } from "../../../engine/tables/view.ts";
import type { TableState } from "../../../server/tables/requests.ts";
import { type Client, openApp } from "../../support/app.ts";
import { listen, openTable, refusal, TABLES } from "../../support/tables.ts";

const NIM = "/api/nim/tables";
const left = (game: string) => [...game].reduce((heap, taken) => heap - Number(taken), 7);

/** Two players take one or two of seven sticks in turn. With no winner to record, it ends "stopped". */
const nim: Rules<number, never> = {
  bots: { greedy: "Greedy bot" },
  standIn: "greedy",
  rotatesSeats: true,
  checkPlayers(players) {
    if (players !== 2) throw new InputError("bad_players", "Nim is for two.");
  },
  start: () => ({ game: "", turn: 0, status: "playing" }),
  parseMove(json) {
    if (json === 1 || json === 2) return json;
    throw new InputError("bad_move", "Take 1 or 2.");
  },
  play(before, move) {
    const game = before + move;
    if (left(game) < 0) throw new InputError("illegal_move", "Too few are left.");
    return { game, turn: game.length % 2, status: left(game) > 0 ? "playing" : "stopped" };
  },
  botMove: (game) => Math.min(2, left(game)),
  moveCount: (game) => game.length,
  describe: (game) => ({ sticks: left(game) }),
  outcome() {
    throw new Error("A stopped game has no outcome.");
  },
};

async function openWithNim() {
  const app = await openApp();
  Object.assign(GAMES, { nim });
  // A worker has its own list of games.
  app.services.pool.run = async (job, input) => await job.run(input);
  return app;
}

async function take(player: Client, path: string, move: unknown) {
  return player.post(`${path}/moves`, { version: (await player.json<TableState>(path)).version, move });
}

Deno.test("a second game is played, followed and played again at its own address", async () => {
  using app = await openWithNim();
  const [ana, ben] = [app.client(), app.client()];
  const { id } = await ana.json<{ id: string }>(NIM, { seats: ["human", "human"], name: "Ana" });
  const path = `${NIM}/${id}`;
  await ben.json(`${path}/join`, { name: "Ben" });
  await using events = await listen(ben, path);
  const answers = [];
  for (
    const [player, move] of [[ben, 1], [ana, 3], [ana, 2], [ben, 2], [ana, 2], [ben, 2], [ben, 1]] as const
  ) {
    answers.push(await refusal(take(player, path, move)));
  }
  const ok = "200 accepted";
  assertEquals(answers, ["403 not_your_turn", "422 bad_move", ok, ok, ok, "422 illegal_move", ok]);
  assertEquals((await events.next(({ status }) => status !== "playing"))!.game, "2221");

  const rematch = await ana.json<{ id: string }>(`${path}/rematch`, {});
  const { seat, seats, sticks } = await ana.json<TableState & { sticks: number }>(`${NIM}/${rematch.id}`);
  assertEquals([seat, seats.map(({ name }) => name), sticks], [1, ["Ben", "Ana"], 7]);
});

Deno.test("each game has its own bots, its own list and its own tables", async () => {
  using app = await openWithNim();
  const ana = app.client(), azool = await openTable([ana], ["human", "human"]);
  assertEquals(await refusal(ana.post(NIM, { seats: ["human", "easy"] })), "422 bad_seats");
  assertEquals(await refusal(ana.post(NIM, { seats: ["human", "human", "human"] })), "422 bad_players");
  const { id } = await ana.json<{ id: string }>(NIM, { seats: ["human", "greedy"] });
  const { game, seats } = await (await take(ana, `${NIM}/${id}`, 1)).json();
  assertEquals([game, seats[1].name], ["12", "Greedy bot"]);

  const listed = async (path: string) =>
    (await ana.json<Lobby>(path)).tables.map(({ id }) => `${path}/${id}`);
  assertEquals([await listed(NIM), await listed(TABLES)], [[`${NIM}/${id}`], [azool]]);
  assertEquals(await refusal(ana.fetch(`${TABLES}/${id}`)), "404 no_table");
  assertEquals(await refusal(ana.post(`${TABLES}/${id}/leave`)), "404 no_table");
  assertEquals(await refusal(ana.fetch("/api/chess/tables")), "404 not_found");
  assertEquals(await refusal(ana.post(`${NIM}/${id}/constructor`)), "404 not_found");
});
