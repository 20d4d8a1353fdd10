/** Runs the bots and the review away from the page, which keeps animating while they think. */
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import type { Bot } from "../../engine/azool/bots/names.ts";
import { analyze } from "../../engine/azool/review/analysis.ts";
import type { Turn } from "../../engine/azool/review/turns.ts";
import type { State } from "../../engine/azool/state.ts";

export interface Question {
  state: State;
  bot: Bot;
}

addEventListener("message", ({ data }: MessageEvent<Question | Turn>) => {
  postMessage("bot" in data ? chooseMove(data.state, data.bot) : analyze(data.state, data.played));
});
