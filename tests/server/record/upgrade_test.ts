/** Released records get their attempts. format_test.ts and release_test.ts check that they also answer as they did. */
import { assert, assertEquals, assertRejects } from "@std/assert";
import type { BoardRecord } from "../../../engine/flood/result.ts";
import { Db } from "../../../store/db.ts";
import { upgradeRecords } from "../../../store/flood/upgrade.ts";
import { hash } from "../../../store/hash.ts";
import { openApp, type TestApp } from "../../support/app.ts";
import { copyReleasedKv, RELEASE } from "../../support/release.ts";
import { download, slower, travelTo } from "../support.ts";

function clientWith(app: TestApp, token: string) {
  const client = app.client();
  client.cookies.set("player", token);
  return client;
}

async function contentOf(kv: Deno.Kv): Promise<unknown[]> {
  return (await Array.fromAsync(kv.list({ prefix: [] }))).map(({ key, value }) => [key, value]);
}

Deno.test("every stored game of either format has its attempt, and the rows that they replace are gone", async () => {
  using _ = travelTo(RELEASE.savedAt);
  for (const [format, token] of [["format-1", "a".repeat(32)], ["release-2", RELEASE.tokens.ben]]) {
    using kv = copyReleasedKv();
    Deno.copyFileSync(new URL(`../../fixtures/${format}/kv.db`, import.meta.url), kv.path);
    using app = await openApp({ KV_PATH: kv.path });
    const me = clientWith(app, token), games = (await download(me)).filter(({ kind }) => kind === "flood");
    assert(games.length >= 8);
    for (const { board, moves, won, assisted } of games) {
      const { attempt } = await me.json<BoardRecord>(`/api/attempts${board}`);
      assertEquals([attempt.first!.assisted, attempt.win?.replay], [assisted, won ? moves : undefined]);
    }
    assertEquals((await app.dump()).filter(({ key }) => key[3] === "entry" || key[3] === "daily"), []);
  }
});

Deno.test("a stored tally drops its assisted wins, and a released entry stays ahead of an earlier claim", async () => {
  using _ = travelTo(RELEASE.savedAt);
  using file = copyReleasedKv();
  const board = "/play/6x6-4-tl/friends", own = { board, moves: "210213" }, rival = slower(own, 1);
  {
    using kv = await Deno.openKv(file.path);
    const record = ["v1", "record", hash(RELEASE.tokens.ana)], id = hash(`${board} ${rival.moves}`);
    const rest = {
      kind: "flood",
      won: true,
      target: 6,
      targetVersion: 1,
      assisted: false,
      undos: 0,
      streak: false,
    };
    await kv.set([...record, "game", id], 1);
    await kv.set([...record, "history", 1, id], { ...rival, ...rest, playedAt: 1 });
  }
  using app = await openApp({ KV_PATH: file.path });
  const ana = clientWith(app, RELEASE.tokens.ana);
  assertEquals((await ana.json<BoardRecord>(`/api/attempts${board}`)).attempt.win!.replay, own.moves);
  assertEquals((await ana.json<BoardRecord>("/api/attempts/puzzle/2/b")).record, {
    wins: 1,
    average: 8,
    best: 8,
  });
});

Deno.test("an upgrade that is interrupted, or run twice at once, ends as any other", async () => {
  using plainFile = copyReleasedKv(), troubledFile = copyReleasedKv();
  using plain = await Deno.openKv(plainFile.path), troubled = await Deno.openKv(troubledFile.path);
  await upgradeRecords(new Db(plain));
  for (const commits of [1, 3, 4]) {
    const db = new Db(troubled), transact = db.transact.bind(db);
    let left = commits;
    db.transact = (...args) => left-- > 0 ? transact(...args) : Promise.reject(new Error("Stopped"));
    await assertRejects(() => upgradeRecords(db), Error, "Stopped");
  }
  await Promise.all([new Db(troubled), new Db(troubled)].map(upgradeRecords));
  assertEquals(await contentOf(troubled), await contentOf(plain));
});
