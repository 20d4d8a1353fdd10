import { assertEquals } from "@std/assert";
import * as azool from "../../../browser/azool/saved.ts";
import * as duel from "../../../browser/duel/saved.ts";
import { gamesInProgress } from "../../../browser/site/in-progress.ts";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { positionOf } from "../../../engine/duel/packed.ts";
import { playOut } from "../../engine/azool/support.ts";
import { openApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";

const listed = () => gamesInProgress().map(({ playedAt: _, ...game }) => game);
const TWO_PEOPLE = { seats: ["human", "human"], names: ["Ann", ""] } as const;

Deno.test("a game of Azool is listed from its first move until its end", async () => {
  using app = await openApp(), _device = new Device(app.client());
  const setup = { ...TWO_PEOPLE, seed: "heron" }, { record } = playOut(2, "heron").game;
  const path = "/azool/play/human-human/heron?name1=Ann", moves = moveCount(record);
  for (const [played, round] of [[0], [1, 1], [moves - 1, record.rounds.length], [moves]]) {
    azool.saveGame(setup, transcriptUpTo(record, played));
    assertEquals(listed(), round ? [{ game: "azool", path, round }] : [], `After ${played} moves`);
  }
});

Deno.test("a game of Duel is listed with its score, until its moves are taken back", async () => {
  using app = await openApp(), _device = new Device(app.client());
  const game = { setup: { ...TWO_PEOPLE, seed: "17" }, assisted: false, reported: false };
  duel.saveGame({ ...game, moves: "3253" });
  const path = "/duel/play/human-human/17?name1=Ann", { scores } = positionOf("17/3253");
  assertEquals(listed(), [{ game: "duel", path, packed: "17/3253", seat: 0, scores }]);
  duel.saveGame({ ...game, moves: "" });
  assertEquals(listed(), []);
});
