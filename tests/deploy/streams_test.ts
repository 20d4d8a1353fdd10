import { assert, assertEquals } from "@std/assert";
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { Client } from "../support/app.ts";
import { until } from "../support/device.ts";
import { startServer } from "../support/server.ts";
import { listen, look, openTable, playOn, refusal, sensibleMove } from "../support/tables.ts";

Deno.test("a whole game across two server processes that share only a KV file", async () => {
  await using first = await startServer();
  await using second = await startServer({ env: { KV_PATH: first.kvPath } });
  const players = [new Client(first.url), new Client(second.url)];
  const path = await openTable(players, ["human", "human", "medium"]);
  await using anaHears = await listen(players[0], path);
  await using benHears = await listen(players[1], path);

  // Twenty copies of a move, half to each process.
  const start = await look(players[0], path);
  const body = { version: start.version, move: sensibleMove(start) };
  const answers = await Promise.all(Array.from({ length: 20 }, (_, i) => {
    const device = new Client(players[i % 2].origin);
    device.cookies.set("player", players[start.turn].cookies.get("player")!);
    return refusal(device.post(`${path}/moves`, body));
  }));
  assertEquals(answers.sort(), ["200 accepted", ...Array(19).fill("409 stale_version")]);
  for (const events of [anaHears, benHears]) {
    assert(await events.next(({ version }) => version > start.version));
  }

  const end = await playOn(players, path);
  for (const events of [anaHears, benHears]) {
    assertEquals((await events.next(({ status }) => status === "finished"))!.game, end.game);
  }
  for (const player of players) {
    assertEquals((await player.text("/api/export")).match(/"kind": ?"azool"/g)?.length, 1);
  }
});

Deno.test("a server drops the streams of clients that left, and ends the others when it stops", async () => {
  await using server = await startServer();
  const ana = new Client(server.url);
  const path = await openTable([ana], ["human", "human"]);
  await using kept = await listen(ana, path);
  await (await listen(ana, path)).close();
  await until(async () => (await look(ana, path)).streams === 1);
  assertEquals(await server.kill("SIGTERM"), 0);
  assertEquals(await kept.next(() => false), null);
});

Deno.test("a game goes on after the server is killed during the bots' turns", async () => {
  await using server = await startServer();
  const ana = new Client(server.url);
  const path = await openTable([ana], ["human", "hard", "hard", "hard"]);
  const before = await look(ana, path);
  const events = await listen(ana, path);
  const move = sensibleMove(before);
  const sent = ana.json(`${path}/moves`, { version: before.version, move }).catch(() => {});
  await events.next(({ version }) => version > before.version);
  await server.kill("SIGKILL");
  await Promise.all([sent, events.close()]);

  await server.restart();
  await using again = await listen(ana, path);
  const after = (await again.next(({ turn }) => turn === 0))!;
  const moves = unpackTranscript(after.game).rounds[0].moves.slice(before.record.rounds[0].moves.length);
  assertEquals([moves[0], moves.map(({ seat }) => seat)], [move, [0, 1, 2, 3]]);
});
