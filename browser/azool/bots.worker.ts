/** Runs the bots and the review away from the page, which keeps animating while they think. */
import { expose } from "comlink";
import { chooseMove } from "../../engine/azool/bots/choose.ts";
import { analyze } from "../../engine/azool/review/analysis.ts";

const bots = { chooseMove, analyze };
export type Bots = typeof bots;

expose(bots);
