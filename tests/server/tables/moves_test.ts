import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { secretDealer } from "../../../engine/azool/deal.ts";
import { type Game, loadGame, newGame, playMove } from "../../../engine/azool/game.ts";
import { legalMoves, type Move, previewMove } from "../../../engine/azool/moves.ts";
import { packTranscript, unpackTranscript } from "../../../engine/azool/packed.ts";
import { MAX_ROUNDS, parseTranscript, toWrittenMove } from "../../../engine/azool/transcript.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import { hash } from "../../../store/hash.ts";
import { readTotals } from "../../../store/record/records.ts";
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import {
  alterTable,
  listen,
  look,
  openTable,
  playOn,
  refusal,
  sensibleMove,
  TABLES,
} from "../../support/tables.ts";

async function gamesOf(app: TestApp, client: Client): Promise<number> {
  return (await readTotals(app.services.db, hash(client.cookies.get("player")!))).azool.played;
}

/** Returns a function that gives the most checks that any commit has had since. */
function countChecks(kv: Deno.Kv): () => number {
  const begin = kv.atomic.bind(kv);
  let most = 0;
  kv.atomic = () => {
    const atomic = begin(), check = atomic.check.bind(atomic);
    let count = 0;
    atomic.check = (...checks) => {
      most = Math.max(most, count += checks.length);
      return check(...checks);
    };
    return atomic;
  };
  return () => most;
}

Deno.test("a table waits for its players, then only the seat to play has moves", async () => {
  using app = await openApp();
  const [ana, ben, watcher] = [app.client(), app.client(), app.client()];
  const { id } = await ana.json<{ id: string }>(TABLES, { seats: ["human", "human"] });
  assertMatch(id, /^[0-9a-f]{32}$/);
  const path = `${TABLES}/${id}`;
  const waiting = await look(ana, path);
  assertEquals([waiting.seat, waiting.status, waiting.legal, waiting.finished], [0, "waiting", [], false]);
  const early = { version: waiting.version, move: sensibleMove(waiting) };
  assertEquals(await refusal(ana.post(`${path}/moves`, early)), "409 not_started");

  assertEquals(await ben.json(`${path}/join`, { name: "Ben" }), { seat: 1 });
  const views = await Promise.all([ana, ben, watcher].map((client) => look(client, path)));
  const { turn, record } = views[0];
  assertEquals(views.map(({ seat }) => seat), [0, 1, null]);
  assertEquals(record.names, ["Player 1", "Ben"]);
  assertEquals(
    views[turn].legal,
    legalMoves(loadGame(record).state).map((move) => toWrittenMove(move, turn)),
  );
  assertEquals([views[1 - turn].legal, views[2].legal], [[], []]);
});

Deno.test("a refused move names its cause and changes nothing", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()];
  const path = await openTable(players);
  const table = await look(players[0], path);
  const { version, turn } = table, move = sensibleMove(table);
  const [mover, other] = [players[turn], players[1 - turn]];
  const before = await app.dump();
  const cases: [Client, unknown, string][] = [
    [other, { version, move }, "403 not_your_turn"],
    [other, { version, move: { ...move, seat: 1 - turn } }, "403 not_your_turn"],
    [mover, { version, move: { ...move, seat: 1 - turn } }, "403 not_your_turn"],
    [app.client(), { version, move }, "403 not_seated"],
    [mover, { version: version - 1, move }, "409 stale_version"],
    [mover, { version: version + 1, move }, "409 stale_version"],
    [mover, { version, move: { ...move, from: "center" } }, "422 illegal_move"],
    [mover, { version, move: { ...move, from: 5 } }, "422 illegal_move"],
    [mover, { version, move: { ...move, to: -1 } }, "422 illegal_move"],
    [mover, { version, move: { ...move, color: "pink" } }, "422 bad_record"],
    [mover, { version, move: null }, "422 bad_record"],
    [mover, { move }, "400 bad_request"],
  ];
  for (const [client, body, expected] of cases) {
    assertEquals(await refusal(client.post(`${path}/moves`, body)), expected, JSON.stringify(body));
  }
  for (const id of ["0".repeat(32), "nonsense", "x".repeat(3000)]) {
    assertEquals(await refusal(mover.fetch(`${TABLES}/${id}`)), "404 no_table");
    assertEquals(await refusal(mover.post(`${TABLES}/${id}/moves`, { version, move })), "404 no_table");
  }
  assertEquals(await app.dump(), before);
});

Deno.test("of 20 copies of a move sent at once, exactly one is played", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()];
  const path = await openTable(players);
  const table = await look(players[0], path);
  const body = { version: table.version, move: sensibleMove(table) };
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => refusal(players[table.turn].post(`${path}/moves`, body))),
  );
  assertEquals(answers.sort(), ["200 accepted", ...Array(19).fill("409 stale_version")]);
  assertEquals((await look(players[0], path)).record.rounds[0].moves, [body.move]);
});

Deno.test("a finished game is in each player's record once, and a rematch seats them all again", async () => {
  using app = await openApp();
  const players = [app.client(), app.client(), app.client(), app.client()];
  const mostChecks = countChecks(app.services.kv);
  const path = await openTable(players, undefined, { relaxed: true });
  assertEquals(await refusal(players[0].post(`${path}/rematch`)), "409 not_finished");
  const end = await playOn(players, path);
  assertEquals(end.record.result, resultOf(loadGame(parseTranscript(end.record)).state));
  const late = { version: end.version, move: { from: 0, color: "red", to: 0 } };
  assertEquals(await refusal(players[end.turn].post(`${path}/moves`, late)), "422 game_over");
  assertEquals(await refusal(app.client().post(`${path}/rematch`)), "403 not_seated");

  const rematches = await Promise.all(
    players.map((player) => player.json<{ id: string }>(`${path}/rematch`, {})),
  );
  const { rematch } = await look(players[0], path);
  for (const [seat, player] of players.entries()) {
    assertEquals(rematches[seat].id, rematch);
    const next = await look(player, `${TABLES}/${rematch}`);
    assertEquals([next.seat, next.status, next.relaxed, next.record.names], [
      seat,
      "playing",
      true,
      end.record.names,
    ]);
    const { azool } = await readTotals(app.services.db, hash(player.cookies.get("player")!));
    assertEquals([azool.played, azool.points], [1, end.record.result!.final![seat]]);
    assertEquals(azool.wins, Number(end.record.result!.winners.includes(seat)));
  }
  assert(mostChecks() > 1 && mostChecks() <= 10, "denokv allows a commit 10 checks");
});

Deno.test("requests alone play every kind of bot, to the end of the game", async () => {
  using app = await openApp();
  const ana = app.client();
  const path = await openTable([ana], ["easy", " Human ", "HARD", "medium"]);
  let table = await look(ana, path);
  assertEquals(table.record.names, ["Bot 1", "Ana", "Bot 10", "Bot 3"]);
  while (!table.finished) {
    assertEquals([table.seat, table.turn], [1, 1]);
    table = await ana.json(`${path}/moves`, { version: table.version, move: sensibleMove(table) });
  }
  assertEquals(await gamesOf(app, ana), 1);
});

Deno.test("nothing sent or stored tells of a later deal, and nothing sent names a player's token or ID", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()];
  const path = await openTable(players);
  const last = await playOn(players, path, sensibleMove, (table) => {
    const { state } = loadGame(table.record);
    return new Set(state.center).size === 1 && state.factories.flat().length === 0;
  });
  await using events = await listen(players[1], path);
  const sent = JSON.stringify([
    await events.next(),
    await look(players[0], path),
    await look(app.client(), path),
    await players[0].text(path.replace("/api", "")),
    await players[0].text("/azool"),
  ]);
  for (const token of players.map(({ cookies }) => cookies.get("player")!)) {
    assert(!sent.includes(token) && !sent.includes(hash(token)));
  }

  // The same stored table and the same move lead to different deals, so the table cannot hold the next one.
  const deals = [];
  for (let version = last.version; deals.length < 3; version += 2) {
    const { record } = await players[last.turn].json<typeof last>(`${path}/moves`, {
      version,
      move: sensibleMove(last),
    });
    deals.push(JSON.stringify(record.rounds[1].factories));
    await alterTable(app.services.kv, path, () => ({ game: last.game, turn: last.turn }));
  }
  assertNotEquals(new Set(deals).size, 1);
});

/** Four players who put as few tiles as they can on the floor, which makes the longest rounds. */
function stall(rounds: number): { game: Game; next: Move } {
  for (let game = newGame(4, secretDealer);;) {
    const { state } = game;
    const size = (move: Move): number => previewMove(state, move).taken - (move.from === "center" ? 0.5 : 0);
    const moves = legalMoves(state).filter(({ to }) => to === "floor");
    const next = moves.reduce((a, b) => size(b) < size(a) ? b : a);
    if (state.round === rounds && moves.length === 1) return { game, next };
    game = playMove(game, next, secretDealer).game;
  }
}

Deno.test("the longest games fit in KV: one that ends is recorded, and one that never does is stopped", async () => {
  using app = await openApp();
  const players = [app.client(), app.client(), app.client(), app.client()];
  const put = (path: string, { record, state }: Game): Promise<void> =>
    alterTable(app.services.kv, path, () => ({ game: packTranscript(record), turn: state.turn }));

  const endless = await openTable(players);
  const { game, next } = stall(MAX_ROUNDS);
  assertEquals(unpackTranscript(packTranscript(game.record)), game.record);
  await put(endless, game);
  const stopped = await playOn(players, endless, ({ turn }) => toWrittenMove(next, turn));
  assertEquals([stopped.status, stopped.record.result, await gamesOf(app, players[0])], [
    "stopped",
    undefined,
    0,
  ]);
  assertEquals(await refusal(players[0].post(`${endless}/rematch`)), "200 accepted");

  const long = await openTable(players);
  await put(long, stall(60).game);
  const finished = await playOn(players, long);
  assert(JSON.stringify(finished.record).length > 64 * 1024);
  assertEquals([finished.status, await gamesOf(app, players[0])], ["finished", 1]);
});

Deno.test("the list of open tables plays a bot that it finds to move", async () => {
  using app = await openApp();
  const ana = app.client(), path = await openTable([ana], ["human", "easy"]);
  await alterTable(
    app.services.kv,
    path,
    ({ seats, turn }) => ({ seats: turn === 0 ? seats.toReversed() : seats }),
  );
  assertStringIncludes(await ana.text("/azool"), ">Your turn<");
});
