import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { startBackground } from "../../../browser/site/background.ts";
import { knownClimb } from "../../../browser/flood/progress.ts";
import { gamesInProgress } from "../../../browser/site/in-progress.ts";
import { newBoardPath } from "../../../components/flood/play/new-board.ts";
import { unsentNotice, verdict } from "../../../components/flood/play/result-words.ts";
import { loadBoard } from "../../../browser/flood/saved.ts";
import { save } from "../../../browser/site/storage.ts";
import { wayOn } from "../../../components/flood/play/ways.ts";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import { openApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";
import { bestGame } from "../../support/flood.ts";
import { follow, play, visit } from "./support.ts";

/** A test on a device whose player has won the levels `won`. */
function deviceTest(name: string, won: readonly number[], run: (device: Device) => Promise<void>): void {
  Deno.test(name, async () => {
    using app = await openApp();
    using device = new Device(app.client());
    await device.client.json("/api/progress");
    for (const level of won) await device.client.json("/api/results", bestGame(`/level/${level}/a`));
    await run(device);
    await device.idle();
  });
}

async function win(device: Device, path: string) {
  const session = await visit(device, path);
  play(session, bestGame(session.link.path).moves);
  await device.idle();
  return session;
}

deviceTest(
  "a win that arrives just after the server has chosen a level still leads on",
  [],
  async (device) => {
    const session = await visit(device, "/level/4/otter"), held = Promise.withResolvers<void>();
    device.intercept = (_path, pass) => held.promise.then(pass);
    play(session, bestGame(session.link.path).moves);
    const path = await follow(device, "/", () => {
      held.resolve();
      return device.idle();
    });
    assertMatch(path, /^\/level\/5\//);
  },
);

deviceTest("a link's position leaves the saved game until the player moves", [], async (device) => {
  const path = "/level/9/a";
  play(await visit(device, path), "0123401234");
  const linked = await visit(device, `${path}?moves=3&beat=12`);
  assertEquals([linked.game.played.value, linked.view.address.value], ["3", `${path}?moves=3&beat=12`]);
  assertEquals((await visit(device, path)).game.played.value, "0123401234");
  linked.pick(2);
  assertEquals(linked.view.address.value, path);
  const again = await visit(device, path);
  assertEquals([again.game.history.value, again.game.challenge.value.beat], [{
    moves: "32",
    cursor: 2,
    undos: 1,
  }, 12]);
});

deviceTest("a link's winning line is neither recorded nor kept", [], async (device) => {
  const { board, moves } = bestGame("/level/4/otter");
  const linked = await visit(device, `${board}?moves=${moves}`);
  assertEquals([linked.game.outcome.value, linked.game.report.value], ["won", undefined]);
  assertEquals((await visit(device, board)).game.played.value, "");
  linked.restart();
  assertEquals([linked.game.played.value, linked.view.address.value, loadBoard(board)], [
    "",
    board,
    undefined,
  ]);
  assert(!device.requests.includes("POST /api/results"));
  const html = await device.client.text(`${board}?moves=${moves}`);
  assert(html.includes("was not recorded") && !html.includes("won!"));
});

deviceTest(
  "a replay stays in the address until it is closed, and opening it is not help",
  [],
  async (device) => {
    const session = await visit(device, "/level/4/otter?replay=2310425");
    assertEquals([session.view.address.value, session.game.helped.value], [
      "/level/4/otter?replay=2310425",
      false,
    ]);
    session.view.show("review");
    assertEquals(session.view.address.value, "/level/4/otter?replay=2310425&review=1");
    session.view.show();
    assertEquals([session.view.address.value, session.view.playing.value], ["/level/4/otter", true]);
  },
);

deviceTest("every way into a mode resumes its game, and only New board deals", [4], async (device) => {
  const ways = [
    "/",
    "/level/10",
    "/level/12",
    "/level/4",
    "/puzzle",
    "/puzzle/3",
    "/play/5x5-4-tl",
    "/play/6x6-4-tl",
  ];
  const boards = new Map<string, string>();
  for (const way of ways) {
    const session = await visit(device, way);
    session.pick(1);
    // A game that is back at its start is still the player's game.
    if (way === "/") session.restart();
    boards.set(way, session.link.path);
  }
  boards.set("/level/5", boards.get("/")!).set("/play", boards.get("/play/6x6-4-tl")!);
  for (const online of [true, false]) {
    if (!online) device.goOffline();
    for (const [way, board] of boards) {
      const session = await visit(device, way);
      assertEquals(session.link.path, board, way);
      assertNotEquals((await visit(device, newBoardPath(session.link))).link.path, board);
      assertEquals((await follow(device, way)).split("?")[0], board, "Looking at a new board saved it");
    }
  }
  assertEquals(gamesInProgress().map(({ path }) => path).sort(), [...new Set(boards.values())].sort());
});

deviceTest("a game that was left for a new board does not come back", [], async (device) => {
  (await visit(device, "/level/6/a")).pick(1);
  await win(device, "/level/6?new");
  assertNotEquals(await follow(device, "/level/6"), "/level/6/a");
  assertEquals(gamesInProgress(), []);
});

deviceTest("playing on from a link's position is help, unless it is the player's own", [], async (device) => {
  for (const [seed, own, stars] of [["a", false, 0], ["b", true, 3]] as const) {
    const { board, moves } = bestGame(`/level/5/${seed}`);
    if (own) play(await visit(device, board), moves.slice(0, -1));
    const session = await visit(device, `${board}?moves=${moves.slice(0, -2)}`);
    assertEquals(session.game.helped.value, false);
    play(session, moves.slice(-2));
    await device.idle();
    assertEquals(session.result.receipt.value!.stars, stars);
  }
});

deviceTest("a win by the forms after a hint is assisted", [], async (device) => {
  const { board, moves } = bestGame("/level/4/otter");
  (await visit(device, board)).game.takeHelp();
  await device.idle();
  assertStringIncludes(await (await device.client.submit(board, { moves })).text(), "Assisted, so no stars.");
});

deviceTest(
  "the same moves after a review earn nothing new, and the earlier stars stand",
  [],
  async (device) => {
    const session = await win(device, "/level/4/otter"), moves = session.game.played.value;
    session.game.takeHelp();
    session.restart();
    play(session, moves);
    await device.idle();
    for (const page of [session, await visit(device, session.link.path)]) {
      assertEquals(page.result.stars.value, 0);
      assertStringIncludes(verdict(page), "Your earlier 3 stars stand.");
    }
  },
);

deviceTest("a board that was won on another device opens as that win", [4], async (device) => {
  const session = await visit(device, "/level/4/a");
  assertEquals(
    [session.game.played.value, session.result.stars.value, loadBoard("/level/4/a")],
    [bestGame("/level/4/a").moves, 3, undefined],
  );
  assert(!device.requests.includes("POST /api/results"));
  session.restart();
  assertEquals((await visit(device, "/level/4/a")).game.played.value, "");
});

deviceTest("a link to the start of a board that was won elsewhere shows the start", [4], async (device) => {
  assertEquals((await visit(device, "/level/4/a?moves=&undos=1")).game.played.value, "");
});

deviceTest("a win from the record leaves an open page once the record is deleted", [4], async (device) => {
  const { game, result } = await visit(device, "/level/4/a");
  await device.client.submit("/stats/delete", { confirm: "delete" });
  await result.askRecord();
  assertEquals([game.played.value, game.report.value], ["", undefined]);
});

deviceTest(
  "a win that another page delivered has only the stars that the record gave it",
  [],
  async (device) => {
    await device.client.json("/api/help", { board: "/level/4/a" });
    device.goOffline();
    await win(device, "/level/4/a");
    await device.idle();
    using next = new Device(device.client, device.storage);
    await visit(next, "/level/5/a");
    assertEquals((await visit(next, "/level/4/a")).result.stars.value, 0);
  },
);

deviceTest("a reopened board has the present average", [], async (device) => {
  const first = await win(device, "/level/6/a");
  await win(device, "/level/6/b");
  assertEquals(first.result.record.value!.record!.wins, 1);
  assertEquals((await visit(device, "/level/6/a")).result.record.value!.record!.wins, 2);
});

deviceTest("a result that can be neither sent nor stored is not said to be kept", [], async (device) => {
  device.goOffline();
  assertStringIncludes(unsentNotice(await win(device, "/level/4/a"))!, "kept here");
  device.storage.fill();
  assertMatch(unsentNotice(await win(device, "/level/5/a"))!, /^Not saved:/);
});

deviceTest("a hint asks first only while it would cost a day of the streak", [], async (device) => {
  const today = await visit(device, "/daily");
  today.hint();
  assertEquals([today.view.panel.value, today.game.helped.value], ["hint", false]);
  assert(!(await visit(device, "/daily/2020-01-01")).risksStreak());
  assert(!(await win(device, "/daily")).risksStreak());
});

deviceTest("wins that are still to be sent count for the way on", [4, 5], async (device) => {
  await startBackground();
  device.goOffline();
  await win(device, "/");
  assertEquals(wayOn(await win(device, "/")), ["/level/8", "Play level 8"]);
  device.goOnline();
  assertMatch(await follow(device, "/"), /^\/level\/8\//);
  await startBackground();
  assertEquals([...knownClimb().won.keys()].sort(), [4, 5, 6, 7]);
  assertEquals([...device.client.cookies.keys()].sort(), ["player", "tz"]);
});

deviceTest("a win that is still to be sent has its stars on the ladder", [], async (device) => {
  device.goOffline();
  const session = await visit(device, "/level/14/a"), { moves } = bestGame("/level/14/a");
  session.adviser.target.value = moves.length;
  for (const line of [moves, `0${moves}`]) {
    session.restart();
    play(session, line);
    assertEquals([...session.result.climb.value.won], [[14, 3]]);
  }
});

deviceTest("offline, a device deals at the level of the record that it has taken in", [], async (device) => {
  save("level", 4);
  const games = [4, 5, 6, 7].map((level) => ({
    ...bestGame(`/level/${level}/a`),
    kind: "flood",
    playedAt: Date.now(),
    target: 9,
    targetVersion: 1,
  }));
  await device.client.json("/api/restore", { format: "color-match", version: 1, games });
  await visit(device, "/play");
  device.goOffline();
  assertMatch(await follow(device, "/"), /^\/level\/8\//);
});

deviceTest("the level that format 1 stored stands until the server is heard", [], async (device) => {
  save("level", 7);
  device.goOffline();
  await win(device, "/");
  assertMatch(await follow(device, "/"), /^\/level\/8\//);
});

deviceTest(
  "a stale tab catches up and loses nothing, and help in one tab counts in all",
  [],
  async (device) => {
    const path = "/level/9/a", stale = await visit(device, path);
    play(stale, "01");
    const other = await visit(device, path);
    other.undo();
    play(other, "23450123450");
    other.game.takeHelp();
    stale.pick(1);
    assertEquals([stale.game.played.value, stale.game.helped.value], ["023450123450", true]);
    assertEquals(loadBoard(path)!.history.moves, "023450123450");
  },
);

deviceTest("an old result offers no level that was won since", [], async (device) => {
  for (const level of [4, 5, 6]) await win(device, `/level/${level}/a`);
  assertEquals(wayOn(await visit(device, "/level/4/a")), ["/level/7", "Play level 7"]);
});

deviceTest("only the win of the last level left completes the ladder", [], async (device) => {
  device.goOffline();
  device.client.cookies.set("ladder", LEVELS.map((level) => level === 5 ? "-" : "1").join(""));
  const last = await win(device, "/level/5/a"), later = await win(device, "/level/6/a");
  assertEquals([last.result.toppedLadder.value, later.result.toppedLadder.value], [true, false]);
  assertEquals(wayOn(later), ["/finale", "See the finale"]);
  device.goOnline();
  await startBackground();
});

deviceTest("a move by form is kept for `/`, and a link to a position is not", [], async (device) => {
  const { client } = device, path = "/level/4/otter";
  await client.fetch(`${path}?moves=23&undos=1`, {
    headers: { referer: `${client.origin}${path}?moves=231` },
  });
  await follow(device, "/level/4/other?moves=1");
  assertEquals(await follow(device, "/"), `${path}?moves=23&undos=1`);
  client.cookies.delete("forms");
  client.cookies.set("aside", encodeURIComponent("/level/9/a?moves=12"));
  assertEquals(await follow(device, "/level/9"), "/level/9/a?moves=12");
  for (const cookie of ["//example.com", "%2Flevel%2F4%2Fa%3Fmoves%3D9", "%"]) {
    client.cookies.set("forms", cookie);
    assertMatch(await follow(device, "/"), /^\/level\/4\/\w{7}$/);
  }
  assertStringIncludes(await client.text(path), "with the buttons");
});

deviceTest("by the forms, honest play earns stars and a link's position does not", [], async ({ client }) => {
  async function finish(board: string, moves: string, from: number, headers: HeadersInit): Promise<string> {
    let fields = {};
    for (let step = from; step < moves.length; step++) {
      const query = new URLSearchParams({ ...fields, moves: moves.slice(0, step) });
      const html = await (await client.fetch(`${board}?${query}`, { headers })).text();
      const hidden = html.matchAll(/type="hidden" name="(helped)" value="(\w+)"/g);
      fields = Object.fromEntries([...hidden].map(([, name, value]) => [name, value]));
      if ("sec-fetch-site" in headers) headers = { "sec-fetch-site": "same-origin" };
    }
    return /data-stars="(\d)"/.exec(await (await client.submit(board, { ...fields, moves })).text())![1];
  }
  const cases = [
    ["a", 1, { "sec-fetch-site": "same-origin" }, "3"],
    ["b", 1, {}, "3"],
    ["c", 3, { "sec-fetch-site": "cross-site" }, "0"],
    ["d", 3, {}, "0"],
  ] as const;
  for (const [seed, from, headers, stars] of cases) {
    const { board, moves } = bestGame(`/level/5/${seed}`);
    assertEquals(await finish(board, moves, from, headers), stars, seed);
  }
});
