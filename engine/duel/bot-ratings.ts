import { type BotRatings, fitRatings } from "../record/rating.ts";
import { type Bot, BOTS } from "./bot-names.ts";

/** From the matches in docs/duel-solver.md. */
export const BOT_RATINGS: BotRatings<Bot> = fitRatings(BOTS, [0.7, 0.76, 0.81, 0.73]);
