/** What happens at a table when two things overlap, or KV's answer is lost. */
import { assert, assertEquals } from "@std/assert";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { loadGame, transcriptUpTo } from "../../../engine/azool/game.ts";
import { moveCount, toWrittenMove } from "../../../engine/azool/transcript.ts";
import type { Lobby } from "../../../engine/tables/view.ts";
import { hash } from "../../../store/hash.ts";
import { closeAccount, finishDeletions } from "../../../store/player/deletion.ts";
import { findPlayer } from "../../../store/player/players.ts";
import { openApp } from "../../support/app.ts";
import { alterTable, look, openTable, playOn, sensibleMove, TABLES, waitOut } from "../../support/tables.ts";
import { download, link } from "../support.ts";

type Commit = Deno.AtomicOperation["commit"];

function aroundCommits(kv: Deno.Kv, around: (commit: Commit) => ReturnType<Commit>) {
  const begin = kv.atomic.bind(kv);
  kv.atomic = () => {
    const atomic = begin(), commit = atomic.commit.bind(atomic);
    return Object.assign(atomic, { commit: () => around(commit) });
  };
}

Deno.test("when each commit lands unanswered and is sent again, everything still happens once", async () => {
  using app = await openApp();
  aroundCommits(app.services.kv, (commit) => commit().then(commit));
  const players = [app.client(), app.client()], [ana, ben] = players;
  const tableCount = async () =>
    (await Array.fromAsync(app.services.kv.list({ prefix: ["v1", "table"] }))).length;

  const path = await openTable([ana], ["human", "human", "human"]);
  assertEquals([await tableCount(), (await ana.json<Lobby>(TABLES)).tables.length], [1, 1]);
  await ana.json(`${path}/bots`, { bot: "easy" });
  assertEquals(await ben.json(`${path}/join`, { name: "Ben" }), { seat: 2 });
  await ben.json(`${path}/react`, { reaction: "hello" });
  await playOn(Object.assign([ana], { 2: ben }), path);
  for (const player of players) assertEquals((await download(player)).length, 1);

  const { id } = await ana.json<{ id: string }>(`${path}/rematch`, {});
  assertEquals([await tableCount(), (await look(ben, path)).rematch], [2, id]);
  await ana.json(`${TABLES}/${id}/leave`, {});
  assertEquals(await tableCount(), 1);
});

Deno.test("deleting a record while another tab joins a table leaves no seat, however they overlap", async () => {
  for (const outer of ["join", "delete"] as const) {
    // The other request runs whole, just before the outer one's first commit, then before its second, and so on.
    for (let nth = 0, overlapped = true; overlapped; nth++) {
      using app = await openApp();
      const [ana, ben, tab] = [app.client(), app.client(), app.client()];
      const path = await openTable([ana], ["human", "human"]);
      await ben.text(path);
      tab.cookies.set("player", ben.cookies.get("player")!);
      const requests = {
        join: () => tab.post(`${path}/join`, { name: "Ben" }),
        delete: () => ben.submit("/stats/delete", { confirm: "delete" }),
      };
      let commits = 0;
      aroundCommits(app.services.kv, async (commit) => {
        if (commits++ === nth) await requests[outer === "join" ? "delete" : "join"]();
        return commit();
      });
      await requests[outer]();
      overlapped = commits > nth;
      assert(overlapped || nth > 0);
      if (!overlapped) continue;
      // A tab whose token is already revoked joins as a new player, and holds that seat.
      const { seat, seats } = await look(tab, path);
      assertEquals(seats[1].kind === "human", seat === 1, `${outer}, before commit ${nth}`);
    }
  }
});

Deno.test("a deletion that was interrupted still gives up the seats of both paired devices", async () => {
  using app = await openApp();
  const [phone, laptop, ben] = [app.client(), app.client(), app.client()];
  const paths = [await openTable([phone, ben]), await openTable([laptop, ben])];
  await link(phone, laptop);
  await closeAccount(
    app.services.db,
    (await findPlayer(app.services.db, hash(phone.cookies.get("player")!)))!,
  );
  await finishDeletions(app.services.db);
  for (const path of paths) assertEquals((await look(ben, path)).record.names, ["Someone", "Ben"]);
});

Deno.test("a stand-in's move is dropped if the player takes the seat back while it thinks", async () => {
  using app = await openApp();
  const players = [app.client(), app.client()];
  const path = await openTable(players), { turn, game, version } = await look(players[0], path);
  await waitOut(app.services.kv, path);
  const { pool } = app.services, run = pool.run.bind(pool);
  pool.run = async (...job) => {
    await players[turn].json(`${path}/take-back`, {});
    return run(...job);
  };
  await players[1 - turn].json(`${path}/stand-in`, {});
  const after = await look(players[turn], path);
  assertEquals([after.game, after.seats[turn].standIn, after.version], [game, false, version + 3]);
  await players[turn].json(`${path}/moves`, { version: after.version, move: sensibleMove(after) });
});

Deno.test("the hard bot plays the same move at a table as anywhere, however many tables wait", async () => {
  using app = await openApp();
  const ana = app.client(), paths = [];
  while (paths.length < 8) paths.push(await openTable([ana, app.client()]));
  for (const path of paths) {
    await alterTable(app.services.kv, path, ({ seats, turn }) => ({
      seats: seats.with(turn, { kind: "bot", bot: "bot10" }),
    }));
  }
  for (const { record } of await Promise.all(paths.map((path) => look(ana, path)))) {
    const { state } = loadGame(transcriptUpTo(record, 0));
    assertEquals(moveCount(record), 1);
    assertEquals(record.rounds[0].moves[0], toWrittenMove(chooseMove(state, "bot10"), state.turn));
  }
});
