import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { startBackground } from "../../../browser/site/background.ts";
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

/** Where a link of the ladder's page leads, by the words in it. */
async function ladderLink(device: Device, words: string): Promise<string> {
  const links = (await device.client.text("/levels")).split("<a ").slice(1);
  const link = links.find((link) => link.split("</a>")[0].includes(words))!;
  return follow(device, /href="([^"]+)"/.exec(link)![1]);
}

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

deviceTest("the ladder leads back to games in progress, and on past levels won", [4], async (device) => {
  const five = await win(device, "/level/5/a");
  five.restart();
  five.pick(1);
  assertMatch(await ladderLink(device, "Keep climbing"), /^\/level\/6\//);
  const six = await visit(device, "/");
  assertEquals(six.link.level, 6);
  play(six, "0123");
  play(await visit(device, "/level/20/a"), "1");
  await visit(device, "/level/6");
  for (const words of ["Up next", "Keep climbing"]) {
    assertEquals(await ladderLink(device, words), six.link.path);
  }
  assertEquals([await follow(device, "/"), await ladderLink(device, 'data-level="20"')], [
    six.link.path,
    "/level/20/a",
  ]);
});

deviceTest("wins that are still to be sent count for the way on", [4, 5], async (device) => {
  device.goOffline();
  await win(device, "/");
  assertEquals(wayOn(await win(device, "/")), ["/level/8", "Play level 8"]);
  device.goOnline();
  assertMatch(await follow(device, "/"), /^\/level\/8\//);
  await startBackground();
  assertEquals([device.client.cookies.get("ladder")!.slice(0, 5), device.client.cookies.has("unsent")], [
    "3333-",
    false,
  ]);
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
  device.client.cookies.delete("ladder");
  save("level", 7);
  device.goOffline();
  await win(device, "/");
  assertMatch(await follow(device, "/"), /^\/level\/8\//);
});

deviceTest(
  "a win stands against a stale tab's moves, and help in one tab counts in all",
  [],
  async (device) => {
    const path = "/level/4/otter";
    const [stale, behind] = [await visit(device, path), await visit(device, path)];
    stale.pick(0);
    const winner = await visit(device, path);
    winner.restart();
    play(winner, "2310425");
    await device.idle();
    winner.game.takeHelp();
    stale.pick(1);
    assertEquals([stale.game.played.value, stale.game.detour.value, stale.game.helped.value], [
      "01",
      "overtaken",
      true,
    ]);
    assertEquals((await visit(device, path)).result.receipt.value?.stars, 3);
    assertMatch(await follow(device, "/"), /^\/level\/5\//);
    for (const tab of [stale, behind]) tab.catchUp();
    assertEquals([stale.game.outcome.value, behind.game.outcome.value], [null, "won"]);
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
  for (const cookie of ["//example.com", "%2Flevel%2F4%2Fa%3Fmoves%3D9", "%"]) {
    client.cookies.set("current", cookie);
    assertMatch(await follow(device, "/"), /^\/level\/4\/\w{7}$/);
  }
  assertStringIncludes(await client.text(path), "with the buttons");
});
