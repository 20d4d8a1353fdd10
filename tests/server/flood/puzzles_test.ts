import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Board } from "../../../engine/flood/board.ts";
import { findDayPuzzle } from "../../../engine/today/find-puzzle.ts";
import { type Client, openApp } from "../../support/app.ts";
import { bestGame, greedyGame } from "../../support/flood.ts";
import { assertRefused, download, link, progress, report, restore, travelTo } from "../support.ts";

const win = (client: Client, grade: number, seed: string, assisted = false) =>
  report(client, { ...bestGame(`/puzzle/${grade}/${seed}`), assisted });
const dealt = async (client: Client, path = "/puzzle") => (await client.fetch(path)).headers.get("location")!;

Deno.test("three unassisted wins on different boards open the next grade, where /puzzle then deals", async () => {
  using app = await openApp();
  const client = app.client();
  assertMatch(await dealt(client), /^\/puzzle\/1\/\w+$/);
  for (const seed of ["a", "b", "a"]) await win(client, 1, seed);
  const lost = await report(client, greedyGame("/puzzle/1/c", 1)), helped = await win(client, 1, "d", true);
  assertEquals([lost.outcome, lost.next, helped.stars, helped.puzzles?.grade], ["lost", "/puzzle/1", 0, 1]);

  const { stars, target, moves, next, puzzles } = await win(client, 1, "c");
  assertEquals([stars, target, next], [3, moves, "/puzzle/2"]);
  assertEquals(puzzles, { grade: 2, solved: { 1: ["a", "b", "c"] } });
  assertEquals((await progress(client)).grade, 2);
  assertMatch(await dealt(client), /^\/puzzle\/2\/\w+$/);
  assertMatch(await dealt(client, "/puzzle/10"), /^\/puzzle\/10\/\w+$/);
  const grades = await client.text("/puzzles");
  assertEquals(grades.match(/(?<=href=")\/puzzle\/\d+|data-grade-wins="\d"/g), [
    "/puzzle/1",
    'data-grade-wins="3"',
    "/puzzle/2",
    'data-grade-wins="0"',
  ]);
  assertMatch(await client.text("/stats"), /data-figure="Grade">2<.*Grade 1 puzzles/s);
  await assertRefused(client.fetch("/api/boards/puzzle/11/a"), 404, "bad_grade", /1 to 10/);
});

Deno.test("the grade survives a merge and a restore, which holds a puzzle to its par", async () => {
  using app = await openApp();
  const phone = app.client(), laptop = app.client(), fresh = app.client();
  for (const seed of ["a", "b"]) await win(phone, 4, seed);
  await win(phone, 4, "c", true);
  for (const seed of ["b", "c"]) await win(laptop, 4, seed);
  await link(phone, laptop);
  assertEquals((await progress(laptop)).grade, 5);

  const games = await download(laptop), slow = { ...games[0], moves: `00${games[0].moves}` };
  const { added, refused } = await restore(fresh, [...games, slow]);
  assertEquals([added, refused.length, (await progress(fresh)).grade], [3, 1, 5]);
});

Deno.test("a puzzle is a board like any other", async () => {
  using app = await openApp();
  const client = app.client(), { board: path, moves } = bestGame("/puzzle/3/otter");
  const { cells, par } = await client.json<Board>(`/api/boards${path}`);
  assertEquals(par, 8);
  assertStringIncludes(await client.text(`${path}?beat=8`), "Grade 3 puzzle: can you match 8 moves?");
  assertEquals((await client.fetch(`${path}?replay=${moves}`)).status, 200);
  assertEquals((await client.fetch(`/pictures${path}.png`)).headers.get("content-type"), "image/png");
  await assertRefused(
    client.post("/api/results", { board: path, moves: `00${moves}` }),
    422,
    "moves_after_end",
    /lost at move 8/,
  );
  assertStringIncludes(await (await client.submit(path, { moves })).text(), 'data-outcome="won"');
  const { id } = await client.json<{ id: string }>("/api/groups", {
    title: "Otters",
    name: "Ann",
    board: path,
  });
  assertEquals(
    (await client.json<{ members: { moves: number }[] }>(`/api/groups/${id}`)).members[0].moves,
    8,
  );
  const imported = await client.submit("/import", { text: `Try https://example.com${path}!` });
  assertEquals(imported.headers.get("location"), `/board/6x6-5-tl-p8/${cells}`);
});

Deno.test("the search for a par is charged to whoever asks first", async () => {
  using app = await openApp({ RATE_LIMIT: "2" });
  const client = app.client(), statuses = [];
  for (const seed of ["one", "two", "three", "one"]) {
    statuses.push((await client.fetch(`/api/boards/puzzle/10/charged-${seed}`)).status);
  }
  assertEquals(statuses, [200, 200, 429, 200]);
});

Deno.test("of a date's puzzles, only the true one has the day's card, and only once that day has come", async () => {
  using app = await openApp();
  using _ = travelTo("2026-03-02T12:00Z");
  const hasCard = async (path: string) => (await app.client().text(path)).includes('id="daily"');
  const today = findDayPuzzle("2026-03-02");
  assertEquals(await Promise.all([today, `${today}0`, findDayPuzzle("2026-03-09")].map(hasCard)), [
    true,
    false,
    false,
  ]);
});
