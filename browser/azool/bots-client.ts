/** The page's side of the bots' worker. */
import type { Bot } from "../../engine/azool/bots/names.ts";
import type { Move } from "../../engine/azool/moves.ts";
import type { Analysis } from "../../engine/azool/review/analysis.ts";
import type { Turn } from "../../engine/azool/game.ts";
import type { State } from "../../engine/azool/state.ts";
import { WorkerClient } from "../site/worker-client.ts";
import type { Bots } from "./bots.worker.ts";

/** Many times the longest think. */
const PATIENCE_MS = 10_000;

export class BotsClient extends WorkerClient<Bots> {
  constructor(url: string, patienceMs = PATIENCE_MS) {
    super(url, patienceMs);
  }

  ask({ state, bot }: { state: State; bot: Bot }): Promise<Move> {
    return this.call((bots) => bots.chooseMove(state, bot));
  }

  analyze({ state, played }: Turn, nodes?: number): Promise<Analysis> {
    return this.call((bots) => bots.analyze(state, played, nodes));
  }
}
