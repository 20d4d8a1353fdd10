import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { seededCells } from "../../../engine/duel/board.ts";
import { parseReviewLink, reviewLink } from "../../../engine/duel/review-link.ts";
import { parseSetup, rematchOf, setupLink } from "../../../engine/duel/setup.ts";
import { fairSeed, STOCK_SIZE } from "../../../engine/duel/stock.ts";
import { openApp } from "../../support/app.ts";
import { SEED, WON } from "../../support/duel.ts";

const urlOf = (path: string) => new URL(path, "http://localhost");

Deno.test("a game with no seed is dealt a fair board, which the server draws", async () => {
  using app = await openApp();
  const me = app.client();
  const location = (await me.fetch("/duel/play/human-bot3?name1=+Ann+")).headers.get("location")!;
  const [, seed] = /^\/duel\/play\/human-bot3\/(\d+)\?name1=Ann$/.exec(location)!;
  assert(Array.from({ length: STOCK_SIZE }, (_, index) => fairSeed(index)).includes(seed));
  const cells = seededCells(seed);
  assertEquals(await me.json(`/api/duel/boards/${seed}`), { width: 8, height: 7, cells });
  assertStringIncludes(await me.text(location), `data-cells="${cells}"`);
  const turned = [...cells].reverse().join("");
  assertStringIncludes(await me.text(`/duel/play/bot3-human/${seed}`), `data-cells="${turned}"`);
});

Deno.test("a bad seed, seat, move or name in a link is refused with its cause", async () => {
  using app = await openApp();
  const causes = {
    "/duel/play/human-bot6/otter": /human or bot1 to bot5, not .+bot6/,
    "/duel/play/human-human-human": /for 2 players, not 3/,
    "/duel/play/human-bot1/no_way": /A seed is 1 to 64/,
    [`/duel/play/human-human?name1=${"a".repeat(101)}`]: /at most 100 characters/,
    "/api/duel/boards/no_way": /bad_seed/,
    "/pictures/duel/no_way.png": /A seed is 1 to 64/,
    "/duel/review/17?moves=33": /Move 2 is color 3/,
    "/duel/review/17?moves=3x": /Move 2 is .+x/,
    "/duel/review/17?you=2": /A seat is 0 or 1/,
  };
  for (const [path, cause] of Object.entries(causes)) {
    const res = await app.client().fetch(path);
    assertEquals(Math.floor(res.status / 100), 4, path);
    assertMatch(await res.text(), cause, path);
  }
});

Deno.test("the error page of a game's link offers that game's start, and any other the ladder", async () => {
  using app = await openApp();
  const starts = {
    "/duel/play/human-bot6/otter": "/duel",
    "/duel/nowhere": "/duel",
    "/azool/play/human-wizard/otter": "/azool",
    "/azool/nowhere": "/azool",
    "/duelist": "/",
  };
  for (const [path, start] of Object.entries(starts)) {
    const res = await app.client().fetch(path);
    assertEquals(Math.floor(res.status / 100), 4, path);
    assertEquals(/class="btn-main" href="([^"]*)"/.exec(await res.text())?.[1], start, path);
  }
});

Deno.test("a game's link has its board as a picture, and other pages a game in its middle", async () => {
  using app = await openApp();
  const me = app.client();
  const pictures = {
    "/duel/play/human-bot1/otter": "/pictures/duel/otter.png",
    "/duel": "/pictures/duel.png",
  };
  for (const [page, picture] of Object.entries(pictures)) {
    assertStringIncludes(await me.text(page), picture);
    const res = await me.fetch(picture);
    assertEquals([res.headers.get("content-type"), (await res.bytes())[1]], ["image/png", "P".charCodeAt(0)]);
  }
});

Deno.test("a rematch swaps the seats, and two people's names with them", () => {
  const rematch = (path: string) => setupLink(rematchOf(parseSetup(urlOf(`/duel/play/${path}`))));
  assertEquals(rematch("human-bot2/otter"), "/duel/play/bot2-human");
  assertEquals(rematch("human-human/otter?name1=Ann"), "/duel/play/human-human?name1=Player+2&name2=Ann");
});

Deno.test("a review's link gives its game back", () => {
  const game = { seed: SEED, moves: WON, names: ["Zoë & <b>", "Bot 2"], you: 0, byBot: [0, 12] };
  assertEquals(parseReviewLink(urlOf(reviewLink(game))), game);
});
