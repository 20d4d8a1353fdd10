/** The parts of a visit to a board, and what starts them in the browser. */
import { startBackground } from "../site/background.ts";
import { guardDoubleTaps } from "../site/double-tap.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { GameReceipt } from "../../engine/flood/result.ts";
import { offeredColors } from "./colors.ts";
import { followAddress } from "./address.ts";
import { Adviser } from "./adviser.ts";
import { listenForKeys } from "./input.ts";
import { Lessons } from "./lessons.ts";
import { forgetOldBoards } from "./saved.ts";
import { Session } from "./session.ts";
import { SolverClient } from "./solver-client.ts";

/** How long the solver and the background work wait, so that they do not delay the first move. */
const HEAD_START_MS = 300;

/** Creating one touches no browser API. */
export class Visit {
  readonly session: Session;
  readonly solver: SolverClient;
  readonly adviser: Adviser;
  readonly lessons: Lessons;

  constructor(link: BoardLink, solverUrl: string, receipt?: GameReceipt) {
    this.session = new Session(link, receipt);
    this.solver = new SolverClient(solverUrl, link.board);
    this.adviser = new Adviser(this.session, this.solver);
    this.lessons = new Lessons(this.session, this.solver);
  }

  start(firstVisit: boolean): void {
    const { session } = this;
    session.resume();
    followAddress(session);
    guardDoubleTaps();
    listenForKeys(this.shortcuts());
    document.addEventListener("visibilitychange", () => document.hidden || session.catchUp());
    setTimeout(async () => {
      this.lessons.start(firstVisit);
      this.adviser.start();
      forgetOldBoards();
      await startBackground();
      session.readDevice();
    }, session.playing.value ? HEAD_START_MS : 0);
  }

  private shortcuts(): Record<string, () => void> {
    const { session } = this;
    const keys: Record<string, () => void> = {
      z: () => session.undo(),
      u: () => session.undo(),
      y: () => session.redo(),
      r: () => session.restart(),
      h: () => this.adviser.hint(),
    };
    for (const [place, color] of offeredColors(session.link).entries()) {
      keys[(place + 1) % 10] = () => session.pick(color);
    }
    return keys;
  }
}
