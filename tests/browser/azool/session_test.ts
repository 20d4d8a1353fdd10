import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { expose } from "comlink";
import { BotsClient } from "../../../browser/azool/bots-client.ts";
import type { Bots } from "../../../browser/azool/bots.worker.ts";
import {
  dealsOf,
  discardGame,
  keyOf,
  openGame,
  savedGame,
  saveGame,
  unfinishedGames,
} from "../../../browser/azool/saved.ts";
import { Session } from "../../../browser/azool/session.ts";
import { onReviewed } from "../../../browser/azool/reviewed.ts";
import { outbox, waitingGames } from "../../../browser/record/outbox.ts";
import { keys, remove, save } from "../../../browser/site/storage.ts";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { type Game, loadGame, transcriptUpTo, turnsOf } from "../../../engine/azool/game.ts";
import { legalMoves } from "../../../engine/azool/moves.ts";
import { fromWrittenMove, moveCount } from "../../../engine/azool/transcript.ts";
import { analyze } from "../../../engine/azool/review/analysis.ts";
import { parseReviewLink } from "../../../engine/azool/review/link.ts";
import { parseSetup, type Setup } from "../../../engine/azool/setup.ts";
import { InputError } from "../../../engine/errors.ts";
import { playOut } from "../../engine/azool/support.ts";
import { openApp } from "../../support/app.ts";
import { Device, until } from "../../support/device.ts";

const setupOf = (path: string) => parseSetup(new URL(`http://localhost/azool/play/${path}`));
const finished = playOut(2, "heron").game;
const lastMove = fromWrittenMove(finished.record.rounds.at(-1)!.moves.at(-1)!);
const after = (moves: number) => loadGame(transcriptUpTo(finished.record, moves));

/** A device whose worker plays the easy bot's moves, but only when the test lets it answer. */
async function openDevice() {
  const app = await openApp(), device = new Device(app.client());
  const unanswered: (() => void)[] = [];
  const bots: Bots = {
    chooseMove: (state) => chooseMove(state, "easy"),
    analyze: (state) => analyze(state, undefined, 1000),
  };
  const tell = (target: EventTarget, data: unknown) =>
    target.dispatchEvent(new MessageEvent("message", { data }));
  class BotsWorker extends EventTarget {
    inside = Object.assign(new EventTarget(), { postMessage: (data: unknown) => tell(this, data) });
    constructor() {
      super();
      expose(bots, this.inside);
    }
    postMessage(data: unknown) {
      unanswered.push(() => tell(this.inside, data));
    }
    terminate() {
      unanswered.length = 0;
    }
  }
  device.define({
    // The server in this process starts workers too.
    Worker: new Proxy(Worker, {
      construct: (Real, [url, options]) => url === "bots.js" ? new BotsWorker() : new Real(url, options),
    }),
  });
  Object.assign(device.location, { assign: (path: string) => history.pushState(null, "", path) });
  async function answer() {
    unanswered.splice(0).forEach((reply) => reply());
    await device.idle();
  }
  return {
    device,
    answer,
    visit(setup: Setup, patienceMs?: number) {
      device.leavePage();
      const session = new Session(setup, new BotsClient("bots.js", patienceMs));
      session.start();
      return session;
    },
    /** Lets the bots play until a person is to move. */
    async botsPlay(session: Session) {
      while (unanswered.length > 0) {
        await answer();
        session.noteShown(session.game.value);
      }
    },
    /** The seat of each game in the player's stats. */
    async countedSeats() {
      await outbox().flush();
      const lines = (await device.client.text("/api/export")).matchAll(/"kind":"azool".*?"seat":(\d)/g);
      return [...lines].map(([, seat]) => Number(seat));
    },
    async [Symbol.asyncDispose]() {
      await answer();
      device[Symbol.dispose]();
      app[Symbol.dispose]();
    },
  };
}

function playAny(session: Session): Game {
  session.play(legalMoves(session.game.value.state)[0]);
  return session.game.value;
}

Deno.test("a bot moves once the move before has been seen, and an undo drops its answer", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-easy/otter"), session = page.visit(setup);
  await page.botsPlay(session);
  const start = session.game.value, moved = playAny(session);
  await page.answer();
  assertEquals(session.game.value, moved);
  session.noteShown(moved);
  assertEquals(moveCount(session.game.value.record), moveCount(moved.record) + 1);
  assertEquals(page.visit(setup).game.value, session.game.value);

  session.undo();
  playAny(session);
  session.undo();
  await page.botsPlay(session);
  assertEquals([session.game.value, page.visit(setup).game.value, session.undoPoint()], [start, start, -1]);
});

Deno.test("a hint is searched for once, and is dropped if the player has moved", async () => {
  await using page = await openDevice();
  const session = page.visit(setupOf("human-human/otter"));
  session.askHint();
  assertEquals(session.hint.value, { asked: 1 });
  await page.answer();
  const hint = session.hint.value!;
  assert(hint.move && hint.comparison);
  await session.askHint();
  assertEquals(session.hint.value, { ...hint, asked: 2 });

  playAny(session);
  session.askHint();
  playAny(session);
  await page.answer();
  assertEquals([session.hint.value, session.notice.value], [undefined, undefined]);
});

Deno.test("a bot whose script hangs is reported, and can be asked again", async () => {
  await using page = await openDevice();
  const session = page.visit(setupOf("easy-easy/otter"), 5);
  await until(() => session.stalled.value);
  session.askBot();
  await page.answer();
  session.noteShown(session.game.value);
  assertEquals(moveCount(session.game.value.record), 1);
});

Deno.test("a tab takes up the moves made in another when it is looked at again", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-human/otter"), first = page.visit(setup);
  const moved = playAny(page.visit(setup));
  page.device.setVisible(true);
  assertEquals(first.game.value, moved);
});

Deno.test("games that were only opened or are finished never push out one that is under way", async () => {
  await using page = await openDevice();
  const mine = setupOf("human-human/otter");
  playAny(page.visit(mine));
  for (let i = 0; i < 12; i++) await page.botsPlay(page.visit(setupOf(`human-easy/new${i}`)));
  assert(keys("azool:").length > 1, "Some bots moved first");
  for (let i = 0; i < 50; i++) saveGame(setupOf(`human-easy/old${i}`), finished.record);
  assertEquals([unfinishedGames().map(({ setup }) => setup), keys("azool:").length], [[mine], 50]);
  assert(Date.now() - unfinishedGames()[0].playedAt < 600_000);
});

Deno.test("one person's game counts for them, and several people say whose it is", async () => {
  await using page = await openDevice();
  const nearlyOver = after(moveCount(finished.record) - 1), { turn } = nearlyOver.state;
  const shared = setupOf("human-human/a");
  openGame(shared, nearlyOver);
  page.visit(shared).play(lastMove);
  const reloaded = page.visit(shared);
  assertEquals([reloaded.claim.value, await page.countedSeats()], ["open", []]);
  reloaded.claimFor(1 - turn);
  assertEquals([page.visit(shared).claim.value, await page.countedSeats()], [1 - turn, [1 - turn]]);

  const alone = setupOf(turn === 0 ? "human-easy/a" : "easy-human/a");
  openGame(alone, nearlyOver);
  page.visit(alone).play(lastMove);
  assertEquals([page.visit(alone).you(), (await page.countedSeats()).sort()], [turn, [0, 1]]);
});

Deno.test("a game played on from a review counts for nobody", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-human/a");
  openGame(setup, after(moveCount(finished.record) - 2), { practice: true });
  page.visit(setup).play(fromWrittenMove(finished.record.rounds.at(-1)!.moves.at(-2)!));
  const session = page.visit(setup);
  session.play(lastMove);
  assertEquals([session.claim.value, await page.countedSeats()], ["nobody", []]);
});

Deno.test("a record that was finished elsewhere is nobody's here", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-easy/a");
  openGame(setup, finished);
  assertEquals([page.visit(setup).you(), await page.countedSeats()], [undefined, []]);
});

Deno.test("a loaded game keeps its deals through an undo and a reload", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-human/a"), game = after(finished.record.rounds[0].moves.length + 1);
  // As the first release stored it.
  save("azool:human-human/a", { setup, record: game.record });
  const session = page.visit(setup);
  while (session.undoPoint() > 2) session.undo();
  const reloaded = page.visit(setup);
  while (reloaded.game.value.state.round === 1) playAny(reloaded);
  assertEquals(dealsOf(reloaded.game.value.record), dealsOf(game.record));
});

Deno.test("a loaded game plays on when its recorded deal can no longer be drawn", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-human-human-human/a"), { record } = playOut(4, "heron").game;
  saveGame(setup, transcriptUpTo(record, 0), { deals: dealsOf(record) });
  const session = page.visit(setup);
  while (session.game.value.state.round < 5) playAny(session);
  const deals = dealsOf(session.game.value.record);
  assertEquals(deals.slice(0, 2), dealsOf(record).slice(0, 2));
  assertNotEquals(deals, dealsOf(record).slice(0, 5));
});

Deno.test("with storage full, a record is refused and a game says that it is not saved", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-human/otter");
  page.device.storage.fill();
  assertThrows(() => openGame(setup, after(3)), InputError, "storage is full");
  assertEquals([page.device.location.pathname, savedGame(setup)], ["/", undefined]);
  const session = page.visit(setup);
  playAny(session);
  assert(session.unsaved.value);
  remove(keyOf(setup));
});

Deno.test("redo makes each undone move again, after a reload too, until another move is made", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-easy/otter"), games: Game[] = [];
  let session = page.visit(setup);
  await page.botsPlay(session);
  for (games.push(session.game.value); games.length < 9; games.push(session.game.value)) {
    playAny(session);
    await page.botsPlay(session);
  }
  assertEquals([session.canRedo(), session.game.value.state.round], [false, 2]);
  while (session.undoPoint() >= 0) session.undo();
  session = page.visit(setup);
  for (const game of games.slice(1)) {
    session.redo();
    assertEquals(session.game.value, game);
  }
  assert(!session.canRedo());
  session.undo();
  playAny(session);
  assert(!session.canRedo());
});

Deno.test("a link without the names opens the saved game with them, and leaves them saved", async () => {
  await using page = await openDevice();
  const named = setupOf("human-human/otter?name1=Ann&name2=Bo");
  playAny(page.visit(named));
  assertEquals(playAny(page.visit(setupOf("human-human/otter"))).record.names, ["Ann", "Bo"]);
  assertEquals(savedGame(named)!.setup, named);
  assertEquals(playAny(page.visit(setupOf("human-human/otter?name2=Bob"))).record.names, ["Ann", "Bob"]);
});

Deno.test("the same bag is not offered while a finished game is unclaimed", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-human/heron");
  saveGame(setup, after(moveCount(finished.record) - 1).record);
  const session = page.visit(setup);
  session.play(lastMove);
  assert(!session.canRestart());
  session.claimFor(0);
  assert(session.canRestart());
  assertEquals(await page.countedSeats(), [0]);
});

Deno.test("a game is reported as assisted after a hint, an undo or the same bag, and as loaded from a transcript", async () => {
  await using page = await openDevice();
  const nearlyOver = after(moveCount(finished.record) - 1), { turn } = nearlyOver.state;
  const seats = turn === 0 ? "human-easy" : "easy-human";
  const ways: Record<string, (session: Session) => unknown> = {
    clean: () => {},
    hint: (session) => Promise.all([session.askHint(), page.answer()]),
    undo(session) {
      session.undo();
      session.redo();
    },
    loaded: () => {},
  };
  const reported = [];
  for (const [way, help] of Object.entries(ways)) {
    const setup = setupOf(`${seats}/${way === "loaded" ? "other" : "heron"}`);
    saveGame(setup, nearlyOver.record);
    await help(page.visit(setup));
    page.visit(setup).play(lastMove);
    const { assisted, loaded } = waitingGames().at(-1)!.body;
    reported.push([assisted, loaded]);
    await outbox().flush();
  }
  assertEquals(reported, [[false, false], [true, false], [true, false], [false, true]]);

  const again = setupOf(`${seats}/heron`);
  saveGame(again, finished.record);
  page.visit(again).restart();
  assert(page.visit(again).assisted.value);
});

Deno.test("a reviewed game's average loss reaches the record, and waits for the game to get there", async () => {
  await using page = await openDevice();
  const { client } = page.device, transcript = finished.record;
  page.device.intercept = (path, pass) =>
    path === "/api/azool/results" ? new Response("Busy", { status: 503 }) : pass();
  const setup = setupOf("human-human/heron");
  saveGame(setup, transcript);
  page.visit(setup).claimFor(0);
  const moves = [1, 0, 0].map((loss, step) => {
    const { state, played } = turnsOf(transcript)[step];
    return { step, state, played, analysis: { ...analyze(state, played, 1000), loss } };
  });
  onReviewed({ transcript, seat: 0, moves });
  await outbox().flush();
  page.device.intercept = undefined;
  await outbox().flush();
  assertEquals((await client.json("/api/export")).games[0].lossPerMove, 0.33);
});

Deno.test("a discarded game leaves the list, and its link starts an assisted one", async () => {
  await using page = await openDevice();
  const setup = setupOf("human-human/otter"), session = page.visit(setup), start = session.game.value;
  playAny(session);
  session.noteHelp();
  discardGame(setup);
  const again = page.visit(setup);
  assertEquals([unfinishedGames(), again.game.value, again.assisted.value], [[], start, true]);
});

Deno.test("only a game that was played here from its start is reviewed as the player's own", async () => {
  await using page = await openDevice();
  const nearlyOver = after(moveCount(finished.record) - 1), { turn } = nearlyOver.state;
  const links = ["heron", "other"].map((seed) => {
    const setup = setupOf(`${turn === 0 ? "human-easy" : "easy-human"}/${seed}`);
    saveGame(setup, nearlyOver.record);
    const session = page.visit(setup);
    session.play(lastMove);
    const { you, side } = parseReviewLink(new URL(session.reviewPath(), location.href).hash);
    return [you, side];
  });
  assertEquals(links, [[turn, undefined], [undefined, turn]]);
  await outbox().flush();
});
