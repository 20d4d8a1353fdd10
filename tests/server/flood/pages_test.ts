import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { addDays } from "../../../engine/flood/daily.ts";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import { dateOf } from "../../../engine/flood/path.ts";
import { type Client, openApp } from "../../support/app.ts";
import { bestGame } from "../../support/flood.ts";
import { ladderWin } from "../support.ts";

const cellsIn = (html: string) => /data-cells="(\d+)"/.exec(html)?.[1];

async function target(client: Client, path: string): Promise<string> {
  const response = await client.fetch(path);
  assertEquals([response.status, response.headers.get("cache-control")?.includes("no-store")], [302, true]);
  return response.headers.get("location")!;
}

Deno.test("the server draws the position that a link names, and a GET records nothing", async () => {
  using app = await openApp();
  const me = app.client();
  assertEquals(cellsIn(await me.text("/level/4/otter?utm_source=chat&fbclid=1")), "5320523110445052");
  assertEquals(cellsIn(await me.text("/level/4/otter?moves=23.")), "3320333110445052");
  assertEquals(cellsIn(await me.text("/board/3x2-4-tl-p5/012301?moves=1")), "112301");
  assertStringIncludes(await me.text("/level/4/otter?moves=2310425"), 'data-outcome="won"');
  assert(!(await me.text("/level/4/otter?replay=2310425")).includes("data-outcome"));
  assertEquals(await app.dump(), []);
});

Deno.test("a bad board link gets a 4xx page that names the cause", async () => {
  using app = await openApp();
  for (
    const [path, cause] of [
      ["/level/25/otter", "4 to 24"],
      ["/level/7/ot~ter", "A seed"],
      ["/level/4/otter?moves=17", "Move 2"],
      ["/level/4/otter?replay=555555555", "lost at move 8"],
      ["/level/4/otter?beat=many", "count to beat"],
      ["/play?width=41", "2 to 40"],
      ["/play?colors=six", "whole number"],
      ["/play?start=up", "tl, tr"],
      ["/play/9x9", "22x22-6-bl"],
      [`/daily/${addDays(dateOf(Date.now()), 2)}`, "not out yet"],
    ]
  ) {
    const response = await app.client().fetch(path);
    assertEquals(Math.floor(response.status / 100), 4, path);
    assertStringIncludes(await response.text(), cause);
  }
});

Deno.test("a form records a finished game once, and refuses an unfinished one", async () => {
  using app = await openApp();
  const me = app.client();
  assertEquals((await me.submit("/level/4/otter", { moves: "231" })).status, 422);
  assertEquals(await app.dump(), []);
  await me.text("/level/4/otter?moves=231");
  assertEquals(await target(me, "/"), "/level/4/otter");
  for (let i = 0; i < 2; i++) {
    assertStringIncludes(
      await (await me.submit("/level/4/otter", { moves: "2310425" })).text(),
      'data-stars="3"',
    );
  }
  assertEquals((await me.json<{ played: number }>("/api/progress")).played, 1);
  assertMatch(await target(me, "/"), /^\/level\/5\//);
});

Deno.test("a link unfurls with its title and picture, and a challenge gives away no moves", async () => {
  using app = await openApp();
  const me = app.client();
  const html = await me.text("/level/4/otter?beat=17.");
  assertStringIncludes(html, 'og:title" content="Level 4: can you beat 17 moves?');
  const picture = await me.fetch(/og:image" content="http:\/\/localhost([^"]+)"/.exec(html)![1]);
  assertEquals(picture.headers.get("content-type"), "image/png");
});

Deno.test("free play starts classic, and remembers the player's settings", async () => {
  using app = await openApp();
  const me = app.client();
  assertMatch(await target(me, "/play"), /^\/play\/22x22-6-bl\/\w+$/);
  assertNotEquals(await target(me, "/play"), await target(me, "/play"));
  assertMatch(await target(me, "/play?width=+８&height=40&colors=10&start=C"), /^\/play\/8x40-10-c\//);
  assertMatch(await target(me, "/play/3x3-2-tr"), /^\/play\/3x3-2-tr\/\w+$/);
  assertMatch(await target(me, "/play"), /^\/play\/8x40-10-c\//);
  me.cookies.set("play", "nonsense");
  assertMatch(await target(me, "/play"), /^\/play\/22x22-6-bl\//);
});

Deno.test("/daily leads to a 14x14 board with no par, and says when the next one comes", async () => {
  using app = await openApp();
  const me = app.client(), before = dateOf(Date.now());
  const path = await target(me, "/daily");
  assert([before, dateOf(Date.now())].includes(path.slice("/daily/".length)));
  const html = await me.text(path);
  assertEquals([cellsIn(html)?.length, html.includes("data-par")], [196, false]);
  assertStringIncludes(html, "The next comes in");
});

Deno.test("the whole ladder can be climbed on dealt boards, up to the finale", async () => {
  using app = await openApp();
  const me = app.client();
  assertEquals(await target(me, "/finale"), "/levels");
  let next = "/";
  for (const level of LEVELS) {
    const game = bestGame(await target(me, next));
    assertMatch(game.board, new RegExp(`^/level/${level}/`));
    assert(game.moves.length <= 2 * level - 2);
    ({ next } = await me.json<{ next: string }>("/api/results", game));
  }
  assertStringIncludes(await me.text(next), "You climbed the whole ladder");
  assertStringIncludes(await me.text("/levels"), "21 of 21 levels won · 63 of 63 stars");
});

Deno.test("after the finale, the ladder offers the levels with stars left to win", async () => {
  using app = await openApp();
  const me = app.client();
  for (const level of LEVELS) {
    await me.json("/api/results", { ...ladderWin(level), assisted: level === 6 || level === 9 });
  }
  for (const path of ["/finale", "/levels"]) {
    const offer = /data-stars-left.*?<\/section>/s.exec(await me.text(path))![0];
    assertEquals(offer.match(/\/level\/\d+/g), ["/level/6", "/level/9"]);
  }
  assertMatch(await target(me, "/"), /^\/level\/6\//);
});

Deno.test("a link to the longest game on the largest board opens", async () => {
  using app = await openApp();
  const html = await app.client().text(`/play/40x40-10-c/otter?moves=${"01".repeat(1000)}`);
  assertStringIncludes(html, 'data-outcome="lost"');
});
