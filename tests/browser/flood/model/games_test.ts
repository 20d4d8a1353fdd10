/** Random runs of moves, links, reloads, tabs and outages, checked against a plain model of what a player keeps. */
import { assertEquals } from "@std/assert";
import { startBackground } from "../../../../browser/site/background.ts";
import type { Session } from "../../../../browser/flood/session.ts";
import { LEVELS } from "../../../../engine/flood/ladder.ts";
import { seededRandom } from "../../../../engine/random.ts";
import { openApp } from "../../../support/app.ts";
import { Device } from "../../../support/device.ts";
import { bestGame } from "../../../support/flood.ts";
import { follow, visit } from "../support.ts";

const RUNS = 12, STEPS = 70;
const LINES = new Map(["4/otter", "4/a", "5/a", "6/a"].map((name) => {
  const { board, moves } = bestGame(`/level/${name}`);
  return [board, moves];
}));

interface Game {
  moves: string;
  over: boolean;
}

class Model {
  /** By board: the game that a reload must show. */
  readonly kept = new Map<string, Game>();
  readonly levelsWon = new Set<number>();
  /** Each distinct finished game, which the server must come to have. */
  readonly finished = new Set<string>();
  /** By level: the board last moved on. */
  readonly latest = new Map<number, string>();

  get level(): number {
    return LEVELS.find((level) => !this.levelsWon.has(level))!;
  }

  /** The game that `/` must lead to, if any. */
  get home(): string | undefined {
    const path = this.latest.get(this.level);
    return path && !this.kept.get(path)!.over ? path : undefined;
  }

  moved(session: Session): void {
    const { link: { path, level }, played: { value: moves }, outcome: { value: outcome } } = session.game;
    if (outcome) this.finished.add(`${path} ${moves}`);
    if (outcome === "won") this.levelsWon.add(level!);
    this.kept.set(path, { moves, over: !!outcome });
    this.latest.set(level!, path);
  }
}

async function run(seed: string, device: Device): Promise<void> {
  const random = seededRandom(seed), model = new Model(), log: string[] = [];
  const any = <T>(items: T[]): T => items[random(items.length)];
  const anyBoard = () => any([...LINES.keys()]);
  const check = <T>(actual: T, expected: T) => assertEquals(actual, expected, `${seed}: ${log.join(", ")}`);

  async function open(address: string): Promise<Session> {
    const { pathname, searchParams } = new URL(address, device.location);
    const session = await visit(device, address);
    check(session.game.played.value, searchParams.get("moves") ?? model.kept.get(pathname)?.moves ?? "");
    return session;
  }

  function act(session: Session, action: (session: Session) => void): void {
    const { game } = session, before = game.history.value;
    const takesUp = game.isBehind() || game.linked.value && game.outcome.value;
    action(session);
    if (game.history.value === before) return;
    if (takesUp) check(game.played.value, model.kept.get(game.link.path)?.moves ?? "");
    else model.moved(session);
  }

  const tabs = [await open(anyBoard()), await open("/level/4/otter")];
  const steps: Record<string, (i: number) => unknown> = {
    pick: (i) => act(tabs[i], (session) => session.pick(random(6))),
    undo: (i) => act(tabs[i], (session) => session.undo()),
    redo: (i) => act(tabs[i], (session) => session.redo()),
    restart: (i) => act(tabs[i], (session) => session.restart()),
    finish(i) {
      for (const color of LINES.get(tabs[i].link.path)!) {
        act(tabs[i], (session) => session.pick(+color));
      }
    },
    close: (i) => tabs[i].view.show(),
    board: async (i) => tabs[i] = await open(anyBoard()),
    reload: async (i) => tabs[i] = await open(tabs[i].view.address.value),
    async link(i) {
      const path = anyBoard(), moves = LINES.get(path)!.slice(0, 1 + 3 * random(4));
      tabs[i] = await open(`${path}?${any([`moves=${moves}`, `replay=${moves}`, "beat=9"])}`);
    },
    async home() {
      const path = await follow(device, "/");
      check(LINES.has(path) ? path : Number(path.split("/")[2]), model.home ?? model.level);
    },
    network: () => device.online ? device.goOffline() : device.goOnline(),
  };
  for (let step = 0; step < STEPS; step++) {
    const name = any([...Object.keys(steps), "pick", "pick", "home"]), i = random(tabs.length);
    log.push(`${name} ${i}`);
    await steps[name](i);
    // Half of the time, the next step races with a result on its way.
    if (random(2)) await device.idle();
  }

  device.goOnline();
  await startBackground();
  for (const path of LINES.keys()) await open(path);
  const { played, level } = await device.client.json<{ played: number; level: number }>("/api/progress");
  check([played, level], [model.finished.size, model.level]);
  await device.idle();
}

Deno.test("whatever a player does, their games, results and place on the ladder are kept", async () => {
  using app = await openApp();
  for (let i = 0; i < RUNS; i++) {
    using device = new Device(app.client());
    await run(`run-${i}`, device);
  }
});
