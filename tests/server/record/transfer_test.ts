import { assertEquals, assertMatch, assertRejects, assertThrows } from "@std/assert";
import { Buffer } from "node:buffer";
import { type Post, readExport, restoreGames } from "../../../browser/record/transfer.ts";
import { readFileText } from "../../../browser/site/file-text.ts";
import { InputError } from "../../../engine/errors.ts";
import { openApp } from "../../support/app.ts";
import { greedyGame } from "../../support/flood.ts";
import {
  assertRefused,
  azoolGame,
  download,
  exportedGames,
  ladderWin,
  progress,
  report,
  restore,
  slower,
  travelTo,
} from "../support.ts";

Deno.test("a download restores to the same record, twice over, and leaves the histogram alone", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-01T12:00Z");
  const me = app.client(), copy = app.client(), daily = greedyGame("/daily/2026-03-01");
  const games = [
    ladderWin(4),
    { ...ladderWin(5), assisted: true, undos: 2 },
    greedyGame("/level/6/a", 12),
    daily,
  ];
  for (const game of games) await report(me, game);
  const { record } = azoolGame("otter", 3, ["Zoë", "<b>", "Bot"]);
  await me.json("/api/azool/results", { record, seats: ["hard", "human", "human"] });

  const file = await me.fetch("/api/export");
  assertMatch(
    file.headers.get("content-disposition")!,
    /^attachment; filename="color-match-2026-03-01.json"$/,
  );
  const saved = readExport(await file.text());
  assertEquals(await restore(copy, saved), { added: 5, known: 0, refused: [] });
  assertEquals(await restore(copy, saved), { added: 0, known: 5, refused: [] });
  assertEquals([await download(copy), await progress(copy)], [saved, await progress(me)]);
  const { streak, histogram, counted } = (await report(copy, slower(daily, 1))).daily!;
  assertEquals([streak, histogram, counted], [1, { [daily.moves.length]: 1 }, false]);
});

Deno.test("an interrupted restore goes on from the same file", async () => {
  using app = await openApp();
  const me = app.client(), games = exportedGames(250);
  let requests = 0;
  const flaky: Post = (url, body) =>
    ++requests === 2 ? Promise.reject(new Error("Offline")) : me.json(url, body);
  await assertRejects(() => restoreGames(games, flaky, () => {}));
  assertEquals(await restore(me, games), { added: 150, known: 100, refused: [] });
  assertEquals((await download(me)).map(({ board }) => board), games.map(({ board }) => board));
});

Deno.test("a restore whose answer is lost still says what it added", async () => {
  using app = await openApp();
  const me = app.client(), games = exportedGames(120);
  await restore(me, games.slice(0, 5));
  const twice: Post = (url, body) => me.json(url, body).then(() => me.json(url, body));
  assertEquals(await restoreGames(games, twice, () => {}), { added: 115, known: 5, refused: [] });
  assertEquals(await restore(me, games), { added: 0, known: 120, refused: [] });
});

Deno.test("restoring replays the moves, names each bad game and keeps the good ones", async () => {
  using app = await openApp();
  const me = app.client(), games: unknown[] = exportedGames(101);
  const [good] = exportedGames(1);
  games.push(
    { ...good, moves: "" },
    { ...good, target: 0 },
    { ...good, kind: "chess" },
    null,
    { ...good, padding: "x".repeat(600_000) },
    { ...good, ...greedyGame("/level/4/a", 8), won: true },
  );
  const { added, refused } = await restore(me, games);
  assertEquals([added, refused.map(({ index }) => index)], [102, [101, 102, 103, 104, 105]]);
  [/not finished/, /"target"/, /"flood", "azool", or "duel"/, /A game/, /512 KB/].forEach((cause, i) =>
    assertMatch(refused[i].message, cause)
  );
  assertEquals((await progress(me)).level, 4);
  const file = { format: "color-match", version: 1, games };
  await assertRefused(
    me.post("/api/restore", { ...file, games: exportedGames(101) }),
    413,
    "too_many_games",
    /100/,
  );
  await assertRefused(
    me.post("/api/restore", { ...file, games: [], version: 2 }),
    422,
    "bad_version",
    /version/,
  );
});

Deno.test("the largest games fit KV's limits on a commit", async () => {
  using app = await openApp();
  const games = exportedGames(100).map((game, i) => ({
    ...game,
    board: `/board/40x40-10-tl/${String(i).padStart(2, "0")}${"0123456789".repeat(160).slice(2)}`,
    moves: "9".repeat(2000),
  }));
  assertEquals((await restore(app.client(), games)).added, 100);
});

Deno.test("an export reads the same however an editor saved it", async () => {
  const games = [{ names: ["Zoë"] }];
  const text = JSON.stringify({ format: "color-match", version: 1, games }, null, 2).replaceAll("\n", "\r\n");
  const marked = `\ufeff${text}\r\n`, wide = (): Buffer => Buffer.from(marked, "utf16le");
  for (const bytes of [Buffer.from(text), Buffer.from(marked), wide(), wide().swap16()]) {
    assertEquals(readExport(await readFileText(new Blob([new Uint8Array(bytes)]))), games);
  }
  assertThrows(() => readExport(text.slice(0, -9)), InputError, "cut short");
  for (const other of ['{"players":2}', "name,moves", "\x89PNG\0", ""]) {
    assertThrows(() => readExport(other), InputError, "not a download");
  }
});
