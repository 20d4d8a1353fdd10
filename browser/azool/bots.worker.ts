/** Runs the bots away from the page, which keeps animating while they think. */
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import type { Bot } from "../../engine/azool/bots/names.ts";
import type { State } from "../../engine/azool/state.ts";

export interface Question {
  state: State;
  bot: Bot;
}

addEventListener(
  "message",
  ({ data }: MessageEvent<Question>) => postMessage(chooseMove(data.state, data.bot)),
);
