import { chooseMove } from "../../engine/azool/bots/choose.ts";
import type { Bot } from "../../engine/azool/bots/names.ts";
import { loadGame } from "../../engine/azool/game.ts";
import { unpackTranscript } from "../../engine/azool/packed.ts";
import { defineJob } from "./job.ts";

export default defineJob(
  import.meta.url,
  ({ game, bot, ms }: { game: string; bot: Bot; ms: number }) =>
    chooseMove(loadGame(unpackTranscript(game)).state, bot, { ms }),
);
